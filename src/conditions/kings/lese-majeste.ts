import { type Condition, ORTHODOX } from '../../kit/index.js';

export const leseMajeste: Condition = {
  name: 'LeseMajeste',
  definition: 'In the diagram the side that is not to move may be in check. Its king may not be captured.',
  sample: {
    example: 'With white Ka1 Ra8, black Kh8: White may be the one to move, and may play Ka1-b1+ but not Ra8*h8',
  },
  create: () => ({ promises: ORTHODOX, startsInCheck: true }),
};
