import { type Condition, ORTHODOX } from '../../kit/index.js';

export const leseMajeste: Condition = {
  name: 'LeseMajeste',
  definition: 'In the diagram the side that is not to move may be in check. Its king may not be captured.',
  create: () => ({ promises: ORTHODOX, startsInCheck: true }),
};
