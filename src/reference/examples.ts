import { BLACK, opponentOf, type SideCode, WHITE } from '../board/man.js';
import { fromOf } from '../board/move.js';
import { makeSquare, parseSquare, type Square } from '../board/square.js';
import { captureOf, makeLongMove, newBoardOf } from '../notation/write-move.js';
import { isRefusal } from '../plugin/guard.js';
import { Random } from '../plugin/random.js';
import { type Recipe, randomPosition } from '../plugin/random-position.js';
import type { Sample } from '../plugin/samples.js';
import type { Colour, Man, PlacedMan } from '../problem/man.js';
import type { Move } from '../problem/move.js';
import { parseStipulation } from '../problem/stipulation.js';
import type { Catalogue } from '../rules/condition.js';
import { describeLastMove } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import type { Piece } from '../rules/piece.js';
import { setUp } from '../rules/set-up.js';

// Examples are worked out by the rules themselves, so they are true, and plug-ins get theirs for nothing.

const squares = (names: string) => names.split(' ').map((name) => parseSquare(name) as Square);
const pawns = (colour: Colour, names: string) => squares(names).map((square) => ({ colour, piece: 'P', square }));
const BYSTANDERS: PlacedMan[] = [...pawns('white', 'c3 d6 f3'), ...pawns('black', 'b5 b4 d7 e5 g7')];
const KINGLESS = { noWhiteKing: true, noBlackKing: true };
const STARTS = [...squares('d4'), ...Array(64).keys()].filter((square) =>
  BYSTANDERS.every((man) => man.square !== square),
);

function listMen(men: readonly PlacedMan[]): string {
  const named = ({ attributes = [], piece, square }: PlacedMan) =>
    [...attributes, piece + makeSquare(square)].join(' ');
  return (['white', 'black'] as const)
    .map((colour) => [colour, ...men.filter((man) => man.colour === colour).map(named)].join(' '))
    .join(', ');
}

/** The men among which every piece shows its moves. */
export const pieceScene = (): string => listMen(BYSTANDERS);

function movesOf(game: Game, side: SideCode): Move[] {
  return game.legalMoves(side).map((code) => {
    game.play(code);
    const move = describeLastMove(game);
    game.undo();
    return move;
  });
}

export function pieceExample({ symbol }: Piece, catalogue: Catalogue): string {
  const rest = {
    stipulation: parseStipulation('~1'),
    conditions: [],
    options: KINGLESS,
  };
  for (const square of STARTS) {
    const game = setUp({ men: [...BYSTANDERS, { colour: 'white', piece: symbol, square }], ...rest }, WHITE, catalogue);
    const ends = movesOf(game, WHITE).flatMap((move) => {
      const victim = captureOf(move)?.square;
      const way = victim === undefined ? '' : victim === move.to ? 'x' : `x${makeSquare(victim)}-`;
      return fromOf(move.code) === square ? way + makeSquare(move.to) : [];
    });
    if (ends.length > 0) return `From ${makeSquare(square)}: ${[...new Set(ends)].sort().join(' ')}`;
  }
  return 'It has no move among these men.';
}

const bare = <Kind extends Man>({ attributes, ...man }: Kind) => man;

/** Without the letters for the attributes of the men, which alone make no difference to the play. */
function nameOf(move: Move): string {
  const effects = move.effects.map((effect) =>
    newBoardOf(effect)
      ? effect
      : {
          ...effect,
          man: bare(effect.man),
          ...(effect.type === 'change' &&
            !effect.becomes.attributes?.includes('Royal') && { becomes: bare(effect.becomes) }),
        },
  );
  return makeLongMove({ ...move, man: bare(move.man), effects }) + (move.check ? '+' : '');
}

/** A move that one game has and the other lacks, now or after a move that they share. */
function difference(fairy: Game, plain: Game, side: SideCode, plies: number): string | undefined {
  const [ours, theirs] = [fairy, plain].map((game) => new Map(movesOf(game, side).map((move) => [nameOf(move), move])));
  const player = side === WHITE ? 'White' : 'Black';
  for (const [name, { from, to }] of ours) {
    if (theirs.has(name)) continue;
    const usual = [...theirs].find(([other, move]) => move.from === from && move.to === to && !ours.has(other));
    return `${player} may play ${name}${usual ? ` in place of ${usual[0]}` : ''}`;
  }
  const lost = [...theirs.keys()].filter((name) => !ours.has(name));
  if (lost.length > ours.size && ours.size > 0) return `${player} may play only ${[...ours.keys()].join(', ')}`;
  if (lost.length > 0) return `${player} may not play ${lost[0]}`;
  for (const [name, move] of plies > 1 ? ours : []) {
    fairy.play(move.code);
    plain.play((theirs.get(name) as Move).code);
    const later = difference(fairy, plain, opponentOf(side), plies - 1);
    fairy.undo();
    plain.undo();
    if (later) return `after ${name}, ${later}`;
  }
  return undefined;
}

/** A side effect of a move by another man than the king. */
const SIDE_EFFECT = /may play [^K]\S*[[=]/;

/** Ever larger positions and longer looks, so that the first example found is a simple one. */
const ROUNDS: readonly { tries: number; plies: number; choosy?: boolean; recipe: Partial<Recipe> }[] = [
  { tries: 30, plies: 1, choosy: true, recipe: { men: [2, 2], pieces: ['R', 'B', 'S', 'P'] } },
  { tries: 60, plies: 1, recipe: { men: [3, 5], huddle: 4 } },
  { tries: 20, plies: 2, recipe: { men: [3, 4], huddle: 4 } },
  { tries: 100, plies: 1, recipe: { men: [3, 8], pawnsAnywhere: true } },
];

function exampleOf({ title, recipe }: Sample): string | undefined {
  const random = new Random(1);
  const company = recipe.conditions?.slice(0, -1) ?? [];
  for (const round of ROUNDS) {
    for (let attempt = 0; attempt < round.tries; attempt++) {
      const { setting, game } = randomPosition(random, {
        ...recipe,
        ...round.recipe,
        pieces: recipe.pieces ?? round.recipe.pieces,
      });
      const men = setting.men.map(bare);
      const plain = setUp({ ...setting, men, conditions: company, options: KINGLESS }, WHITE, recipe.catalogue);
      if (plain.inCheck(WHITE) || plain.inCheck(BLACK)) continue;
      const found = difference(game, plain, WHITE, round.plies) ?? difference(game, plain, BLACK, round.plies);
      const isDull = game.rules.effects.length > 0 && !SIDE_EFFECT.test(found ?? '');
      if (found && !(round.choosy && isDull))
        return `${title.includes(' ') && recipe.conditions ? `${title}, with` : 'With'} ${listMen(setting.men)}: ${found}`;
    }
  }
  return undefined;
}

/** A small position in which the rule makes a difference to orthodox play, if one is found. */
export function conditionExample(samples: readonly Sample[]): string | undefined {
  for (const sample of samples) {
    try {
      const example = exampleOf(sample);
      if (example) return example;
    } catch (error) {
      // The rule refuses the parameters guessed for it: try the next.
      if (!isRefusal(error)) throw error;
    }
  }
  return undefined;
}
