import { opponentOf } from '../board/man.js';
import { CASTLING_CELL } from '../board/position.js';
import { builtIn } from '../catalogue.js';
import type { Setting } from '../problem/problem.js';
import { starterOf } from '../problem/turns.js';
import { castlingRight } from '../rules/castling.js';
import { compileRules } from '../rules/compile.js';
import type { Catalogue } from '../rules/condition.js';
import { sideName } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import { setUp } from '../rules/set-up.js';

/** Each takes some 200 kB. */
const MOST_KEPT = 128;

/** Whether the rules make nothing of where the men stand, so that the game serves other positions of like men. */
function servesAnyPosition(setting: Setting, catalogue: Catalogue): boolean {
  // A plug-in may look at the diagram at any time.
  if (catalogue !== builtIn || setting.options.enPassant?.length) return false;
  let reads = 0;
  const watched = {
    ...setting,
    get men() {
      reads++;
      return setting.men;
    },
  };
  const { rules } = compileRules(watched, catalogue, setting.men);
  // The compiler itself copies the diagram once.
  return reads <= 1 && rules.every(({ prepare }) => !prepare);
}

/** All that the rules are made from: the kinds of men, how many kings there are, and what else a setting states. */
function rulesOf({ men, stipulation, conditions, options, swapped }: Setting): string {
  const kinds = new Set<string>();
  let kings = 0;
  for (const { colour, piece, attributes } of men) {
    const isKing = piece === 'K' || attributes?.includes('Royal');
    if (isKing) kings++;
    const isPlain = !isKing && !attributes && colour !== 'neutral' && 'QRBSP'.includes(piece) && piece.length === 1;
    kinds.add(isPlain ? piece : `${colour}${piece}${attributes ?? ''}`);
  }
  return JSON.stringify([[...kinds].sort(), kings, stipulation, conditions, options, swapped]);
}

function withMenOf({ men, options }: Setting, game: Game): Game {
  const { position, army } = game;
  let rights = 0;
  position.rewind(0);
  game.ply = game.moves.length = 0;
  for (const man of men) {
    const code = army.encode(man);
    position.put(man.square, code);
    if (!options.noCastling?.includes(man.square)) rights |= castlingRight(code, man.square);
  }
  position.remember(CASTLING_CELL, rights);
  return game;
}

/** The games for one setting of many positions. To set one up takes as long as a hundred lines take to replay. */
export class Games {
  /** By `rulesOf`. False where each position needs its own. */
  private readonly known = new Map<string, Game | false>();

  constructor(private readonly catalogue: Catalogue) {}

  /** The game, until the next call, or else why the starter cannot begin. Throws if the setting cannot be set up. */
  open(setting: Setting): Game | string {
    const starter = starterOf(setting);
    const game = this.gameAt(setting);
    const waiting = opponentOf(starter);
    const isTaken = !game.rules.startsInCheck && game.inCheck(waiting);
    return isTaken ? `${sideName(starter)} is to move, but the ${sideName(waiting)} king is in check` : game;
  }

  private gameAt(setting: Setting): Game {
    const { known, catalogue } = this;
    const key = rulesOf(setting);
    const kept = known.get(key);
    if (kept) return withMenOf(setting, kept);
    const game = setUp(setting, starterOf(setting), catalogue);
    if (known.size === MOST_KEPT) known.clear();
    if (kept === undefined) known.set(key, servesAnyPosition(setting, catalogue) && game);
    return game;
  }
}
