import { SIDES } from '../../board/man.js';
import type { Game } from '../../rules/game.js';

/** What the search may take for granted in one game. Each fact is derived here, once, from the rules' promises. */
export function assumptionsOf(game: Game) {
  const { rules, army, position, followsWalks } = game;
  // A check that stands in the diagram need not come from any move.
  const hasStandingCheck = rules.startsInCheck && SIDES.some((side) => game.inCheck(side));
  const { attackGivesCheck, plainQuietMoves, freeKingSteps, plainCaptures } = rules.promises;
  const { freeQuietMoves, freeCaptures, tameQuietMoves, tameCaptures } = rules.promises;
  const noEffects = rules.effects.length === 0;
  const noNeutrals = !position.hasNeutrals && !rules.bringsNeutrals;
  // A king who is attacked could check by another walk, but no legal move leaves him so if that is a check.
  const strayInCheck = attackGivesCheck || rules.strayTests.every((onlyInCheck) => onlyInCheck?.(game));
  const kingsKeepWalks = !rules.exceptsKings || (strayInCheck && !rules.capturesKings && noNeutrals);
  const checkNeedsAttack = rules.promises.checkNeedsAttack && !hasStandingCheck && kingsKeepWalks;
  const victimsReturn = rules.rebirthSquare !== undefined;
  const kingsReturn = rules.kingsReturn && !army.overleaps;
  const mayBePending = rules.pendingTests.length > 0;
  // A neutral who returns after the king's step could guard a different flight each time.
  const victimsWait = rules.upheaval?.victimReturns === 'later' && noNeutrals;
  const kingsStay = !rules.capturesKings && !rules.removesKings;
  const kingsWalkAsUsual = checkNeedsAttack && plainQuietMoves && !rules.widensEndings && !rules.exceptsKings;
  const capturersHop = army.walks.some(({ captures }) => captures.hops);
  const movesLookPlain = rules.changes?.others === 0 && !rules.changes.moverChanges;
  return {
    checkNeedsAttack,
    plainQuietMoves,
    freeQuietMoves,
    plainCaptures,
    freeCaptures,
    attackIsCheck: attackGivesCheck,
    /** A check is exactly an attack while a third man stands on the king's rebirth square. */
    kingsReturn,
    /** It is known which attacks are checks: all, or those after which the king could not return. Endings are as usual. */
    checksAreKnown:
      (kingsReturn || (attackGivesCheck && !rules.capturesKings)) &&
      !rules.judgesEndings &&
      !hasStandingCheck &&
      !rules.exceptsKings,
    /** A king is in check only if attacked, and may step to any empty square that is not, which averts every ending. */
    kingStepsFreely: kingsWalkAsUsual && freeKingSteps,
    /** The same, at least while he is in check. */
    kingEscapesFreely: kingsWalkAsUsual && rules.promises.freeEscapes,
    /** A side that has a legal move is neither mated nor stalemated. */
    usualEndings: !rules.widensEndings,
    /** No king is ever captured. */
    kingsStay,
    /** Some victims return on a square that depends on them alone. */
    victimsReturn,
    victimsStayOff: plainCaptures && !victimsReturn,
    /** Some victims return, on whatever square. */
    victimsTravel: victimsReturn || rules.upheaval?.victimReturns !== undefined,
    /** On the board a move is plain, but for the return of the victim of the move before. */
    victimsWait:
      victimsWait && kingsStay && rules.pendingTests.length === 1 && !rules.exceptsChecks && !rules.exceptsKings,
    /** Whatever a capture puts on the board besides the capturer is of the other side, and `changes` says how much. */
    capturesAddDefenders:
      tameCaptures && kingsStay && noNeutrals && !rules.exceptsChecks && rules.changes !== undefined,
    /** The most that a capture can do is known. */
    capturesAreBounded:
      rules.upheaval !== undefined && !rules.exceptsChecks && !rules.exceptsKings && (!mayBePending || victimsWait),
    /** The most that any move does to the board is known. */
    changesAreBounded: rules.changes !== undefined,
    /** On the board every move is plain and follows its man's walk, though a royal man's may not. */
    movesLookPlain,
    /** Whatever a quiet move puts on the board besides the mover can neither check nor be the hurdle of a check. */
    onlyMoverChecks: tameQuietMoves && (movesLookPlain || (noNeutrals && !capturersHop)),
    /** A plain move changes nothing that a rule remembers. */
    noMemory: !rules.exceptsMemory,
    /** No move, and no check, is excepted from the promises. */
    noExceptions: !mayBePending && !rules.exceptsChecks && !rules.exceptsKings && !rules.leaves && !rules.exceptsMovers,
    /** A man who moves stays what he was, unless he promotes or captures. */
    moversStay: !rules.exceptsMovers,
    /** The mover of a quiet move ends where the move arrives, if anywhere. */
    moversArrive:
      (plainQuietMoves || tameQuietMoves || noEffects) && (!rules.exceptsChecks || rules.checksOnlyRecolour),
    /** He also is what he was, unless he promotes. */
    moversStayPlain: noEffects || (plainQuietMoves && !rules.exceptsMovers),
    checksArePlain: !rules.exceptsChecks,
    /** A check is not plain, but only changes the colours of other men. */
    checksOnlyRecolour: rules.checksOnlyRecolour,
    /** Every piece captures on the square where it arrives, as a locust does not. */
    capturesOnArrival: !army.overleaps,
    /** A man captures only where his walk leads. */
    capturesFollowWalks: plainCaptures || followsWalks,
    /** Whatever a capture puts on the board besides the capturer can neither check nor be the hurdle of a check. */
    onlyCapturerChecks: tameCaptures && !rules.capturesKings && noNeutrals && !capturersHop && !army.overleaps,
    /** Any move only lifts the mover and his victim, and puts the mover down. Castling and promotion apart. */
    noEffects,
    /** Asked for some targets, a man's moves go nowhere else. */
    keepsToTargets: rules.generators.length === 0,
    /** The code of a move that is listed for its man says where that one man goes. */
    codesTellTargets: rules.moveKinds.every((kind) => kind.isTame || kind.add),
    /** Every move is some man's, as a pass is not. */
    movesAreByMan: !rules.addsBySide,
    noHurdles: !army.hops,
    noNeutrals,
    /** Neither side has to prefer some moves. */
    unranked: rules.ranks.every((rank) => rank === undefined),
  } as const;
}

export type Assumptions = ReturnType<typeof assumptionsOf>;
export type Assumption = keyof Assumptions;
