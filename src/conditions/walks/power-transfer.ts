import { borrowingFrom, type Condition, isRoyal, observingAsThemselves } from '../../kit/index.js';
import { fixedSquare } from '../circe/squares.js';
import { parseVariant } from '../circe/variant.js';

export const powerTransfer: Condition = {
  name: 'PowerTransfer',
  definition:
    'A man moves and attacks as the man of any colour that stands on its Circe home square, if one does. Kings do so only with RexInclusive.',
  parameters: { keywords: ['RexInclusive'] },
  create({ army, parameters }) {
    const bindsKings = parameters.includes('RexInclusive');
    const circe = parseVariant('Circe', []);
    return observingAsThemselves(
      borrowingFrom(({ position: { cells } }, side, square) =>
        bindsKings || !isRoyal(cells[square]) ? cells[fixedSquare(army, circe, cells[square], square, side)] : 0,
      ),
    );
  },
};
