import {
  type Condition,
  fileOf,
  isRoyal,
  NO_SQUARE,
  nextObserver,
  opponentOf,
  pieceOf,
  rankOf,
  type Square,
} from '../../kit/index.js';
import { capturingOnlyIf } from './restraints.js';

const inLine = (from: Square, one: Square, other: Square): boolean =>
  (fileOf(one) - fileOf(from)) * (rankOf(other) - rankOf(from)) ===
  (fileOf(other) - fileOf(from)) * (rankOf(one) - rankOf(from));

function woozleLike(name: string, partner: 'friend' | 'enemy', alongLine: boolean): Condition {
  const who =
    partner === 'friend' ? 'Two like men of one side that guard' : 'Two like men of opposite sides that attack';
  return {
    name,
    definition: `${who} each other neither capture nor check${alongLine ? ' along the line between them' : ''}. With RexExclusive kings are exempt.`,
    parameters: { keywords: ['RexExclusive'] },
    family: 'Woozles',
    create({ parameters }) {
      const kingsExempt = parameters.includes('RexExclusive');
      return capturingOnlyIf((game, side, from, target) => {
        const man = game.position.cells[from];
        if (kingsExempt && isRoyal(man)) return true;
        const partners = partner === 'friend' ? side : opponentOf(side);
        const like = 1 << pieceOf(man);
        let other = nextObserver(game, from, partners, like);
        for (; other !== NO_SQUARE; other = nextObserver(game, from, partners, like, other)) {
          if (alongLine && !inLine(from, other, target)) continue;
          if (nextObserver(game, other, side, like, from - 1) === from) return false;
        }
        return true;
      });
    },
  };
}

export const woozles = woozleLike('Woozles', 'friend', false);
export const biWoozles = woozleLike('BiWoozles', 'enemy', false);
export const heffalumps = woozleLike('Heffalumps', 'friend', true);
export const biHeffalumps = woozleLike('BiHeffalumps', 'enemy', true);
