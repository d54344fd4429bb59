import {
  BISHOP,
  CAPTURING,
  type Condition,
  fileOf,
  isRoyal,
  KING,
  KNIGHT,
  type Promises,
  QUEEN,
  QUIETLY,
  ROOK,
  standingOf,
  walkingAs,
} from '../../kit/index.js';

const FIRST_RANK = [ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK];

/** `use` is the one in which a man takes the walk of its file. */
const walkingByFile = (name: string, does: string, use: number, promises: Promises): Condition => ({
  name,
  definition: `An officer ${does} as the one that starts the game on its file. Kings are bound only with RexInclusive.`,
  parameters: { keywords: ['RexInclusive'] },
  create({ army, parameters }) {
    const bindsKings = parameters.includes('RexInclusive');
    return {
      promises,
      choosesWalks: true,
      stance({ position: { cells } }, stance, inner) {
        const square = standingOf(stance);
        if (!(stance & use) || army.isPawn(cells[square]) || (!bindsKings && isRoyal(cells[square])))
          return inner(stance);
        const other = (QUIETLY | CAPTURING) & ~use;
        const own = stance & other ? inner(stance & ~use) : 0;
        return own | inner(walkingAs(stance & ~other, FIRST_RANK[fileOf(square)]));
      },
    };
  },
});

export const bolero = walkingByFile('Bolero', 'captures as usual, but otherwise moves', QUIETLY, {
  checkNeedsAttack: true,
  attackGivesCheck: true,
  tameQuietMoves: true,
  plainCaptures: true,
  freeCaptures: true,
});

export const boleroInverse = walkingByFile('BoleroInverse', 'moves as usual, but captures and checks', CAPTURING, {
  plainQuietMoves: true,
  freeQuietMoves: true,
});
