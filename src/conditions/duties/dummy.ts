import { type Condition, ORTHODOX } from '../../kit/index.js';

export const dummy: Condition = {
  name: 'Dummy',
  definition: 'Changes nothing. It serves a twin that is to have no other condition.',
  sample: { example: 'With Condition Circe, a twin with Condition Dummy is played as orthodox chess' },
  create: () => ({ promises: ORTHODOX }),
};
