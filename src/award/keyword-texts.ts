import { CIRCE_FAMILY } from '../formats/popeye/vocabulary.js';

/** Whether a keyword means under this condition what it does under all others of its kind. */
export const hasCommonMeaning = (keyword: string, condition: string): boolean =>
  keyword.startsWith('Rex') || CIRCE_FAMILY.test(condition);

/** What an award says in English of such keywords, where no variant's definition does. */
export const KEYWORD_TEXTS: Record<string, string> = {
  RexInclusive: 'The rule holds for kings too.',
  RexExclusive: 'The rule does not hold for kings.',
  Cheylan: 'A man may not capture on the square where it would be reborn.',
  Calvet: 'A man may capture on the square where it is reborn.',
  Clone: 'The man returns as the piece that the other man of the capture is.',
  Couscous: 'The man returns to the home square of the other man of the capture.',
  Mirror: 'The man returns to the home square of its like of the other colour.',
  Chameleon: 'The man returns as the next piece of the cycle knight, bishop, rook, queen, unless another is given.',
  Turncoats: 'The man changes sides as it returns.',
  Relaxed: 'A man whose square of rebirth is occupied is lost.',
  Strict: 'A capture is illegal if the square of rebirth is occupied.',
  Assassin: 'The man returns though its square is occupied, and the occupant is lost.',
  Volcanic: 'A man whose square of rebirth is occupied lies beneath the occupant, and appears when that leaves.',
  Parachute: 'A man whose square of rebirth is occupied lands on the occupant, which appears again when it leaves.',
  LastMove: 'The man returns only after the next move.',
  WaitCapture: 'The man returns only after the next capture.',
  CaptureSquare: 'The man returns on the square of the capture.',
};
