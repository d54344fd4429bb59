import { rules, type Trial, variants } from '../trial.js';

const PROMOTING = { pieces: ['P'] };
const ALICE = { popeyeFaults: /Alice.* \+ .*(mummer|MustCapture|Alphabetic|Forced|Dister|Duellist|Leader|Synchron)/ };

export const trials: Trial[] = [
  rules('GridChess, MonochromChess, BichromChess, BlackEdgeMover, Hole d4e5f1c7, ContactGridChess'),
  variants(`WhiteEdgeMover, GridChess HorizontalShift, GridChess Orthogonal ce36,
    GridChess Irregular @@@@@@@@@@@@ @@@@@@@@ GridLine Hb35 Vd23`),
  rules('GlasgowChess, WhitePromSquares a7c7e7g7b6d6f6c5e5d4, NoWhitePromotion', PROMOTING),
  variants('BlackPromSquares a2c2e2g2b3d3f3c4e4d5, NoBlackPromotion', PROMOTING),
  rules('Imitator @', { popeyeFaults: /Imitator.* piece (M|EA|SW|[RB][MEW]|RR|BR)$/ }),
  variants('Imitator c3f5, Imitator @ NoIProm'),
  rules('men AliceB', ALICE),
  rules('Wormholes @@@@@@, ActuatedRevolvingCentre, ActuatedRevolvingBoard'),
  variants('AliceChess, men AliceA', ALICE),
  rules('MagicSquares @@@@@@@@@@, MagicSquares @@@@@@@@@@ Type2, DarkSide', { neutrals: false }),
  rules('SingleBox', { ...PROMOTING, fairyPieces: false }),
  rules('SingleBox Type2', { ...PROMOTING, neutrals: false }),
  rules('SingleBox Type3', PROMOTING),
  rules('BlackRoyalSquare @', { kings: 'none' }),
  variants('WhiteRoyalSquare @', { kings: 'none' }),
].flat();
