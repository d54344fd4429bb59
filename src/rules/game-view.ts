import type { Game } from './game.js';

/** What a rule may use of a game: the position and its moves, but not how the line of play is kept. */
export type GameView = Pick<
  Game,
  | 'position'
  | 'army'
  | 'moves'
  | 'generator'
  | 'walker'
  | 'rules'
  | 'lastMove'
  | 'mover'
  | 'victim'
  | 'moverSquare'
  | 'choose'
  | 'shift'
  | 'promotes'
  | 'promoteIfDue'
  | 'renewCastlingRight'
  | 'attacks'
  | 'inCheck'
  | 'walksTo'
  | 'generateUnranked'
  | 'addCaptures'
  | 'isLegal'
  | 'play'
  | 'make'
  | 'undo'
  | 'lookBack'
  | 'allowsPosition'
>;
