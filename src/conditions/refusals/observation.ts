import type { Refusal } from '../../kit/index.js';
import { unlike } from './partners.js';

export const refusals: readonly Refusal[] = [
  {
    rule: 'Heffalumps|BiHeffalumps',
    with: 'piece RO|BT|GT|CT|UU|SS|DS|AR|RB|C|BK|BN|RP|HA|RN|M|EA|SW|RM|RE|RW|BM|BE|BW|DG|DK|DB|RA',
    reason: 'popeyeRefuses',
  },
  { rule: 'KoeKo|AntiKoeko|NewKoeko', with: 'AntiCirce', reason: 'popeyeRefuses' },
  { rule: 'KoeKo|AntiKoeko|NewKoeko|Jigger + Circe', with: 'neutral men', reason: 'popeyeRefuses' },
  { rule: 'Paralysing', with: 'Madrasi|EiffelChess|Isardam|Leffie|PartialParalysis', reason: 'popeyeRefuses' },
  unlike('PartialParalysis', 'locusts'),
  unlike('TransmissionMenace', 'fairy pawns', 'locusts'),
  unlike(
    'Immobilio',
    'Circe Mirror|File|Rank|Symmetry|VerticalSymmetry|HorizontalSymmetry|Diagram|Antipodes|Diametral|VerticalMirror|Couscous|Clone|CaptureSquare|Frischauf',
  ),
  unlike('BiWoozles|BiHeffalumps', 'BoleroInverse RexInclusive', 'LostPieces'),
  unlike('Paralysing', 'BGL'),
  unlike('Leffie', 'BoleroInverse'),
  unlike('Woozles|BiWoozles', 'piece BK'),
];
