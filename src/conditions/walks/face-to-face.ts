import {
  borrowingFrom,
  type Condition,
  type Lender,
  neighbour,
  observingAsThemselves,
  opponentOf,
} from '../../kit/index.js';

const enemyAt =
  (right: number, ahead: number): Lender =>
  (game, side, square) =>
    neighbour(game, side, square, right, ahead, opponentOf(side));

const swappingWalks = (name: string, place: string, ahead: number): Condition => ({
  name,
  definition: `A white man that stands directly ${place} a black one moves and attacks as that one does, and the black man as the white one.`,
  create: () => observingAsThemselves(borrowingFrom(enemyAt(0, ahead))),
});

export const faceToFace = swappingWalks('FaceToFace', 'below', 1);
export const backToBack = swappingWalks('BackToBack', 'above', -1);

export const cheekToCheek: Condition = {
  name: 'CheekToCheek',
  definition:
    'A man that stands directly beside an enemy on its rank moves and attacks as that one does, and between two as both.',
  create: () => observingAsThemselves(borrowingFrom(enemyAt(-1, 0), enemyAt(1, 0))),
};
