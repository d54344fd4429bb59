import { bySide, FORBIDS_MOVES, forSides, opponentOf, sideOf } from '../../kit/index.js';

export const ultraSchachZwang = bySide(
  { white: 'WhiteUltraSchachZwang', black: 'BlackUltraSchachZwang', defender: 'UltraSchachZwang' },
  {
    definition: (who) =>
      `${who} may move only to give check. It is stalemated when it cannot, but mated only as usual.`,
    create(sides) {
      const bound = forSides(sides, true);
      return {
        promises: { ...FORBIDS_MOVES, freeEscapes: true },
        fulfilsDuty: (game, move) => !bound[sideOf(move)] || game.inCheck(opponentOf(sideOf(move))),
      };
    },
  },
);
