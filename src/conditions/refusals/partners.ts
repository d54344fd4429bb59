// Kinds of rule that many of the duties and of the kings' conditions do not go with, as terms of a refusal.

import type { Refusal } from '../../kit/index.js';

/** They let a side do more, or less, than move one of its own men. */
export const ODD_MOVES =
  'Make&TakeChess|ExchangeCastling|SeriesCapture|RoleExchange|AllInChess|HalfInChess|MainlyInChess|BlackChecks';

/** A man's walk or colour depends on who attacks whom. */
export const TURNING_ATTACKS = 'PowerTransfer|TransmissionMenace|Anda|AndaInverse';

/** A man sets out from another square than its own. */
export const MARS = 'MarsCirce|AntiMarsCirce|PhantomChess|PlusChess';

/** A man borrows the walk of a neighbour or of a square. */
export const BORROWED_WALKS = 'AnnanChess|NannaChess|FaceToFace|BackToBack|CheekToCheek|PointReflection';

/** A king in check walks differently. */
export const CHANGING_KINGS =
  'TransmutedKings|WhiteTransmutedKing|BlackTransmutedKing|ReflectiveKings|WhiteReflectiveKing|BlackReflectiveKing|VaultingKings|WhiteVaultingKing|BlackVaultingKing|WhiteSuperTransmutingKing|BlackSuperTransmutingKing';

export const RARE_CIRCES = 'GenevaChess|DangerCirce|LostPieces|GhostChess|HauntedChess|AntiMarsCirce, Circe Cage';
export const ALICE = 'AliceChess|AliceA|AliceB';
export const ROYAL_SQUARES = 'WhiteRoyalSquare|BlackRoyalSquare';
export const REVOLUTIONS = 'ActuatedRevolvingBoard|ActuatedRevolvingCentre';

/** A row for a rule that is not yet played as Popeye plays it with any of these. */
export const unlike = (rule: string, ...partners: string[]): Refusal => ({
  rule,
  with: partners.join(', '),
  reason: 'unlikePopeye',
});

/** They leave attacks much as they are, and agree with Popeye even under the rules that redefine check. */
const MAINSTREAM = [
  'Circe|Kamikaze|Frischauf|Royal|Madrasi|GridChess|MonochromChess|BichromChess|Hole|HaanerChess|Sentinelles',
  'AndernachChess|AntiAndernachChess|EinsteinChess|RelegationChess|ChameleonChess|ChameleonSequence|Chameleon',
  'NormalPawn|PromOnly|GlasgowChess|WhitePromSquares|BlackPromSquares|NoWhitePromotion|NoBlackPromotion',
  'Maximummer|WhiteMaximummer|BlackMaximummer|WhiteMinimummer|BlackMinimummer|WhiteMustCapture|BlackMustCapture',
  'NoCapture|NoWhiteCapture|NoBlackCapture|AlphabeticChess|WhiteAlphabeticChess|BlackAlphabeticChess|DuellistChess',
  'WhiteForcedSquare|BlackForcedSquare|WhiteFollowMyLeader|BlackFollowMyLeader|LeseMajeste|Dummy',
  'Leofamily|ChineseChess|CavalierMajeur|ArgentinianChess|MarineChess|UltramarineChess',
];

/** A row for a rule that is played as Popeye plays it only with the mainstream rules, and with these. */
export const onlyWith = (rule: string, ...partners: string[]): Refusal =>
  unlike(rule, `any rule but ${[...MAINSTREAM, ...partners].join('|')}`);
