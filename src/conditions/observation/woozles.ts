import {
  ANY_PIECE,
  type Condition,
  fileOf,
  isRoyal,
  NO_SQUARE,
  nextObserver,
  opponentOf,
  rankOf,
  type Square,
} from '../../kit/index.js';
import { type CaptureFilter, observingOnlyIf } from './restraints.js';

const inLine = (from: Square, one: Square, other: Square): boolean =>
  (fileOf(one) - fileOf(from)) * (rankOf(other) - rankOf(from)) ===
  (fileOf(other) - fileOf(from)) * (rankOf(one) - rankOf(from));

function woozleLike(name: string, partner: 'friend' | 'enemy', alongLine: boolean): Condition {
  const who = partner === 'friend' ? 'Two men of one side that guard' : 'Two men of opposite sides that attack';
  return {
    name,
    definition: `${who} each other neither capture nor check${alongLine ? ' along the line between them' : ''}. With RexExclusive kings are exempt.`,
    parameters: { keywords: ['RexExclusive'] },
    family: 'Woozles',
    create({ parameters }) {
      const kingsExempt = parameters.includes('RexExclusive');
      const isFree: CaptureFilter = (game, side, from, target) => {
        const man = game.position.cells[from];
        if (kingsExempt && isRoyal(man)) return true;
        const partners = partner === 'friend' ? side : opponentOf(side);
        let other = nextObserver(game, from, partners, ANY_PIECE);
        for (; other !== NO_SQUARE; other = nextObserver(game, from, partners, ANY_PIECE, other)) {
          if (kingsExempt && isRoyal(game.position.cells[other])) continue;
          if (alongLine && !inLine(from, other, target)) continue;
          if (nextObserver(game, other, side, ANY_PIECE, from - 1) === from) return false;
        }
        return true;
      };
      // Whether two men observe each other is judged without this rule.
      let isAsking = false;
      return observingOnlyIf((game, side, from, target) => {
        if (isAsking) return true;
        isAsking = true;
        const answer = isFree(game, side, from, target);
        isAsking = false;
        return answer;
      });
    },
  };
}

export const woozles = woozleLike('Woozles', 'friend', false);
export const biWoozles = woozleLike('BiWoozles', 'enemy', false);
export const heffalumps = woozleLike('Heffalumps', 'friend', true);
export const biHeffalumps = woozleLike('BiHeffalumps', 'enemy', true);
