import { type Condition, opponentOf } from '../../kit/index.js';
import { borrowingFrom, neighbour } from './borrowed-walks.js';

const swappingWalks = (name: string, place: string, right: number, ahead: number): Condition => ({
  name,
  definition: `A white man that stands directly ${place} a black one moves and attacks as that one does, and the black man as the white one.`,
  create: () => borrowingFrom((game, side, square) => neighbour(game, side, square, right, ahead, opponentOf(side))),
});

export const faceToFace = swappingWalks('FaceToFace', 'below', 0, 1);
export const backToBack = swappingWalks('BackToBack', 'above', 0, -1);
export const cheekToCheek = swappingWalks('CheekToCheek', 'to the left of', 1, 0);
