import { type Condition, opponentOf } from '../../kit/index.js';
import { borrowingFrom, type Lender, neighbour } from './borrowed-walks.js';

const swappingWalks = (name: string, place: string, ahead: number): Condition => ({
  name,
  definition: `A white man that stands directly ${place} a black one moves and attacks as that one does, and the black man as the white one.`,
  create: () => borrowingFrom((game, side, square) => neighbour(game, side, square, 0, ahead, opponentOf(side))),
});

export const faceToFace = swappingWalks('FaceToFace', 'below', 1);
export const backToBack = swappingWalks('BackToBack', 'above', -1);

const beside =
  (right: number): Lender =>
  (game, side, square) =>
    neighbour(game, side, square, right, 0, opponentOf(side));

export const cheekToCheek: Condition = {
  name: 'CheekToCheek',
  definition:
    'A man that stands directly beside an enemy on its rank moves and attacks as that one does, and between two as both.',
  create: () => borrowingFrom(beside(-1), beside(1)),
};
