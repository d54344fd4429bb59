import type { Refusal } from '../../kit/index.js';
import { MUMMERS, ofSides, TRANSMUTED, unlike, VAULTING } from './partners.js';

const FACING = 'FaceToFace|BackToBack|CheekToCheek';

export const refusals: readonly Refusal[] = [
  { rule: `${FACING}|PointReflection`, with: 'AnnanChess', reason: 'popeyeRefuses' },
  { rule: `${TRANSMUTED}|${VAULTING}`, with: 'MarsCirce|PhantomChess', reason: 'popeyeRefuses' },
  {
    rule: 'PowerTransfer',
    with: 'MarsCirce|Patrouille|Lortap|Take&MakeChess|GridChess',
    reason: 'popeyeCrashes',
    example: 'It crashes on most positions of ten men.',
  },
  unlike('PointReflection|PowerTransfer', 'piece O|F|UU|BN|RK'),
  unlike(FACING, `${FACING}|NannaChess`),
  unlike('AnnanChess', 'NannaChess'),
  unlike('NannaChess', 'Functionary|FunctionaryChess'),
  unlike('NannaChess TypeC', 'BrunnerChess', 'Lortap'),
  unlike(ofSides('SuperTransmutingKing'), `${MUMMERS} Ultra`),
  unlike(FACING, 'piece MP'),
];
