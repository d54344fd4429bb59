import { albino, pickaninny } from './battle/albino.js';
import { changedMates } from './battle/changed-mates.js';
import { correction } from './battle/correction.js';
import { flightGivingKey } from './battle/flight-giving-key.js';
import { grimshaw } from './battle/grimshaw.js';
import { novotny } from './battle/novotny.js';
import { starFlights } from './battle/star-flights.js';
import { transferredMates } from './battle/transferred-mates.js';
import { zagoruiko } from './battle/zagoruiko.js';
import { chameleonEcho, echo } from './final/echo.js';
import { idealMate, idealStalemate } from './final/ideal.js';
import { modelMate, modelStalemate } from './final/model.js';
import { pinMate, pinStalemate } from './final/pin.js';
import { allumwandlung } from './moves/allumwandlung.js';
import { excelsior } from './moves/excelsior.js';
import { exchangeOfPlaces } from './moves/exchange-of-places.js';
import { phoenix } from './moves/phoenix.js';
import { roundTrip, switchback } from './moves/returns.js';
import { sacrifice } from './moves/sacrifice.js';
import { selfBlock } from './moves/self-block.js';
import { tempoMove } from './moves/tempo.js';
import { umnov } from './moves/umnov.js';
import { zilahi } from './moves/zilahi.js';
import type { Theme } from './theme.js';

/** In the order in which they are reported. */
export const ALL_THEMES: readonly Theme[] = [
  modelMate,
  idealMate,
  modelStalemate,
  idealStalemate,
  pinMate,
  pinStalemate,
  echo,
  chameleonEcho,
  switchback,
  roundTrip,
  exchangeOfPlaces,
  umnov,
  excelsior,
  allumwandlung,
  phoenix,
  zilahi,
  selfBlock,
  sacrifice,
  tempoMove,
  flightGivingKey,
  changedMates,
  transferredMates,
  zagoruiko,
  starFlights,
  albino,
  pickaninny,
  grimshaw,
  novotny,
  correction,
];
