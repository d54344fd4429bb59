import type { Condition } from '../kit/index.js';
import { alphabetic } from './alphabetic.js';
import { andernach, antiAndernach } from './andernach.js';
import { annan } from './annan.js';
import { breton } from './breton.js';
import { chameleon, chameleonChess } from './chameleon.js';
import { checkless } from './checkless.js';
import { antiCirce } from './circe/anticirce.js';
import { circe } from './circe/circe.js';
import { marsCirce } from './circe/mars.js';
import { traditionalNames } from './circe/names.js';
import { phantom } from './circe/phantom.js';
import { edgeMovers } from './edge-mover.js';
import { eiffel } from './eiffel.js';
import { einstein, reversalEinstein } from './einstein.js';
import { grid } from './grid.js';
import { haan } from './haan.js';
import { hole } from './hole.js';
import { isardam } from './isardam.js';
import { kamikaze } from './kamikaze.js';
import { kobulKings } from './kobul-kings.js';
import { koeko } from './koeko.js';
import { madrasi } from './madrasi.js';
import { masand } from './masand.js';
import { bichrome, monochrome } from './monochrome.js';
import { maximummers, minimummers } from './mummers.js';
import { mustCapture } from './must-capture.js';
import { noCapture } from './no-capture.js';
import { normalPawn } from './normal-pawn.js';
import { lortap, patrol } from './patrol.js';
import { promOnly } from './prom-only.js';
import { royal } from './royal.js';
import { sentinelles } from './sentinelles.js';
import { takeAndMake } from './take-and-make.js';
import { reflectiveKings, transmutedKings } from './transmuted-kings.js';
import { ultraSchachZwang } from './ultraschachzwang.js';

/** Where two conditions use one hook or phase, they act in this order. */
export const conditions: readonly Condition[] = [
  circe,
  antiCirce,
  marsCirce,
  phantom,
  ...traditionalNames,
  normalPawn,
  promOnly,
  ...transmutedKings,
  ...reflectiveKings,
  annan,
  takeAndMake,
  grid,
  monochrome,
  bichrome,
  ...edgeMovers,
  hole,
  madrasi,
  eiffel,
  patrol,
  lortap,
  ...noCapture,
  breton,
  einstein,
  reversalEinstein,
  chameleonChess,
  kobulKings,
  andernach,
  antiAndernach,
  sentinelles,
  masand,
  haan,
  koeko,
  isardam,
  ...ultraSchachZwang,
  checkless,
  ...maximummers,
  ...minimummers,
  ...mustCapture,
  ...alphabetic,
];

export const attributes: readonly Condition[] = [royal, kamikaze, chameleon];
