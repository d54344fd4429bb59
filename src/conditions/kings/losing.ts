import { type Condition, ORTHODOX } from '../../kit/index.js';
import { capturesFirst } from '../duties/must-capture.js';
import { commonKings, withoutRoyalty } from './common-kings.js';

export const losing: Condition = {
  name: 'LosingChess',
  definition:
    'Each side must capture if it can. There is no check: a king is captured like any man, and a pawn may promote to one.',
  adaptPiece: withoutRoyalty,
  create: (context) => ({ ...commonKings(context), promises: ORTHODOX, ranks: [capturesFirst, capturesFirst] }),
};
