// Rules that are alike, as terms of a refusal.
import type { Refusal } from '../../kit/index.js';

export const ofSides = (names: string, sides = ['White', 'Black']): string =>
  sides.flatMap((side) => names.split('|').map((name) => side + name)).join('|');

/** A man sets out from another square than its own. */
export const MARS = 'MarsCirce|AntiMarsCirce|PhantomChess|PlusChess';
/** A man borrows the walk of a neighbour or of a square. */
export const BORROWED_WALKS = 'AnnanChess|NannaChess|FaceToFace|BackToBack|CheekToCheek|PointReflection';
export const TRANSMUTED = `TransmutedKings|${ofSides('TransmutedKing')}`;
export const VAULTING = `VaultingKings|${ofSides('VaultingKing')}`;
/** A king in check walks differently. */
export const CHANGING_KINGS = `${TRANSMUTED}|${VAULTING}|ReflectiveKings|${ofSides('ReflectiveKing|SuperTransmutingKing')}`;
export const ALL_IN = 'AllInChess|HalfInChess|MainlyInChess';
export const FAR_CASTLING = 'CastlingChess|Rokagogo';
export const MUMMERS = `Maximummer|${ofSides('Maximummer|Minimummer')}`;
export const ARMIES = 'Leofamily|MarineChess|UltramarineChess|ArgentinianChess|CavalierMajeur';
export const ROYAL_SQUARES = ofSides('RoyalSquare');
export const ORPHANS = 'piece O|F';

/** A row for a rule that is not yet played as Popeye plays it with any of these. */
export const unlike = (rule: string, ...partners: string[]): Refusal => ({
  rule,
  with: partners.join(', '),
  reason: 'unlikePopeye',
});
