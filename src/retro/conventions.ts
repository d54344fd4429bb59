import { opponentOf, type SideCode } from '../board/man.js';
import { makeSquare, rankOf, type Square } from '../board/square.js';
import type { PlacedMan } from '../problem/man.js';
import type { Setting } from '../problem/problem.js';
import { starterOf } from '../problem/turns.js';
import { kingHome } from '../rules/castling.js';
import type { Catalogue } from '../rules/condition.js';
import { sideName } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import { openSetting } from '../rules/open.js';
import { type Castling, type Combination, combinationsOf } from './combinations.js';
import { SIDE_NAMES } from './material.js';
import { ownRank } from './origins.js';
import { hasPast, isOrthodoxSetting } from './past.js';

/** One way in which rights that exclude each other may lie. */
export interface RetroPart {
  readonly setting: Setting;
  /** Such as `Black may castle short and White may capture en passant on g6`. */
  readonly premise: string;
}

/** What the past of a position proves of castling and en passant. */
export interface Rights {
  /** With every right that some part has. */
  readonly setting: Setting;
  readonly remarks: readonly string[];
  /** Where rights exclude each other: the parts of partial retro-analysis. */
  readonly parts?: readonly RetroPart[];
  /** Where only castlings do: the setting in which the one that is played first rules the other out. */
  readonly strategy?: { readonly setting: Setting; readonly remark: string };
}

const placesOf = (men: readonly PlacedMan[], side: SideCode, piece: string): Square[] =>
  men.filter((man) => man.colour === sideName(side) && man.piece === piece).map(({ square }) => square);

/** The castlings that the diagram allows. */
function castlingsOf({ men, options: { noCastling = [] } }: Setting): Castling[] {
  return [0, 1].flatMap((side) => {
    const king = kingHome(side);
    if (!placesOf(men, side, 'K').includes(king) || noCastling.includes(king)) return [];
    const rooks = placesOf(men, side, 'R').filter((rook) => rook === king + 3 || rook === king - 4);
    return rooks.filter((rook) => !noCastling.includes(rook)).map((rook) => ({ side, king, rook }));
  });
}

/** The pawns that the starter could take en passant, had they just made a double step. */
function passersOf({ men, options }: Setting, starter: SideCode): Square[] {
  if (options.enPassant?.length) return [];
  const takers = placesOf(men, starter, 'P');
  const isBeside = (pawn: Square) => takers.some((own) => rankOf(own) === rankOf(pawn) && Math.abs(own - pawn) === 1);
  return placesOf(men, opponentOf(starter), 'P').filter((pawn) => ownRank(pawn, starter) === 4 && isBeside(pawn));
}

const wingOf = ({ king, rook }: Castling): string => (rook > king ? 'short' : 'long');
const passedBy = (pawn: Square, side: SideCode): Square => pawn + (side === 0 ? -8 : 8);

function withRights(setting: Setting, lost: readonly Castling[], passed: readonly Square[]): Setting {
  if (lost.length + passed.length === 0) return setting;
  const options = { ...setting.options };
  if (lost.length > 0) options.noCastling = [...(options.noCastling ?? []), ...lost.map(({ rook }) => rook)];
  if (passed.length > 0) options.enPassant = passed;
  return { ...setting, options };
}

/** Under retro-strategy, unless en passant is among the rights that exclude each other. */
function strategyOf(setting: Setting, combinations: readonly Combination[]): Rights['strategy'] {
  if (new Set(combinations.map(({ passer }) => passer)).size > 1) return undefined;
  const all = [...new Set(combinations.flatMap(({ castlings }) => castlings))];
  const deduced = all.flatMap((white) =>
    all
      .filter((black) => white.side < black.side)
      .filter((black) => !combinations.some(({ castlings }) => castlings.includes(white) && castlings.includes(black)))
      .map((black) => [white.rook, black.rook] as const),
  );
  const exclusiveCastlings = [...(setting.options.exclusiveCastlings ?? []), ...deduced];
  return {
    setting: {
      ...setting,
      options: { ...setting.options, ...(exclusiveCastlings.length > 0 && { exclusiveCastlings }) },
    },
    remark:
      'Castling rights exclude each other, and partial retro-analysis gives no solution. By the retro-strategy convention, the castling that is played first is allowed.',
  };
}

function remarkOnCastling(game: Game, last: SideCode, castling: Castling): string {
  const { side, king, rook } = castling;
  const unmoved = [king, rook];
  const men = `the king or the rook on ${makeSquare(rook)}`;
  let reason = `no earlier play leaves the king and the rook on ${makeSquare(rook)} unmoved`;
  if (!hasPast(game, last, { unmoved, depth: 0 })) reason = `the other men cannot stand so unless ${men} has moved`;
  else if (side === last && !hasPast(game, last, { unmoved, depth: 1 })) reason = `the last move was made by ${men}`;
  return `${SIDE_NAMES[side]} may not castle ${wingOf(castling)}: ${reason}.`;
}

/**
 * Applies what the possible last moves prove: castling is allowed unless it is provably lost, and en passant as
 * the first move only if the double step is provable. An illegal position proves nothing.
 * It uses the setting's game if that is `opened` already. Throws an InputError if the setting cannot be played from.
 */
export function applyRetro(setting: Setting, catalogue: Catalogue, opened?: Game): Rights {
  const unchanged = { setting, remarks: [] };
  if (setting.options.rightsGiven || !isOrthodoxSetting(setting)) return unchanged;
  const starter = starterOf(setting);
  const [castlings, passers] = [castlingsOf(setting), passersOf(setting, starter)];
  if (castlings.length + passers.length === 0) return unchanged;
  const game = opened ?? openSetting(setting, catalogue).game;
  const last = opponentOf(starter);
  if (!hasPast(game, last)) return unchanged;

  const combinations = combinationsOf(game, last, castlings, passers);
  if (combinations.length === 0) return unchanged;
  const inAll = (test: (combination: Combination) => boolean) => combinations.every(test);
  const lost = castlings.filter((castling) => inAll((one) => !one.castlings.includes(castling)));
  const remarks = lost.map((castling) => remarkOnCastling(game, last, castling));
  const passedIn = ({ passer }: Combination) => (passer === undefined ? [] : [passedBy(passer, last)]);
  const [{ passer }] = combinations;
  const isProved = passer !== undefined && inAll((one) => one.passer === passer);
  if (isProved) {
    const step = `${makeSquare(passedBy(passedBy(passer, last), last))}-${makeSquare(passer)}`;
    remarks.push(`${SIDE_NAMES[starter]} may capture en passant: the only possible last move is ${step}.`);
  }
  const whole = withRights(setting, lost, [...new Set(combinations.flatMap(passedIn))]);
  if (combinations.length === 1) return { setting: whole, remarks };

  const open = castlings.filter(
    (castling) => !lost.includes(castling) && !inAll((one) => one.castlings.includes(castling)),
  );
  const parts = combinations.map((one): RetroPart => {
    const may = (castling: Castling) => (one.castlings.includes(castling) ? 'may' : 'may not');
    const premises = [
      ...open.map((castling) => `${SIDE_NAMES[castling.side]} ${may(castling)} castle ${wingOf(castling)}`),
      ...(isProved
        ? []
        : passedIn(one).map((square) => `${SIDE_NAMES[starter]} may capture en passant on ${makeSquare(square)}`)),
    ];
    const denied = castlings.filter((castling) => !one.castlings.includes(castling));
    return { setting: withRights(setting, denied, passedIn(one)), premise: premises.join(' and ') };
  });
  return { setting: whole, remarks, parts, strategy: strategyOf(whole, combinations) };
}
