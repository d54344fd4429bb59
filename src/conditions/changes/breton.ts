import {
  belongsTo,
  type Condition,
  changeColour,
  colourOf,
  colourOfSide,
  type EffectHook,
  isCapture,
  isRoyal,
  type ManCode,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  pieceOf,
  sideOf,
} from '../../kit/index.js';

export const breton: Condition = {
  name: 'Breton',
  definition:
    "With each capture the capturer's side also loses a man of the victim's kind, if it has one, and chooses which. With Adverse the victim's side does; with Chromatic that man changes colour instead. With PY promotion comes first, and neutrals count.",
  parameters: { keywords: ['Adverse', 'Chromatic', 'PY'] },
  create({ parameters }) {
    const [adverse, chromatic, late] = ['Adverse', 'Chromatic', 'PY'].map((word) => parameters.includes(word));
    const isLiable = (man: ManCode, victim: ManCode, side: number) =>
      pieceOf(man) === pieceOf(victim) &&
      !isRoyal(man) &&
      (late ? belongsTo(man, side) : colourOf(man) === colourOfSide(side));
    const strike: EffectHook = (game, move) => {
      const { position, victim } = game;
      if (victim === 0) return true;
      const side = adverse ? opponentOf(sideOf(move)) : sideOf(move);
      let count = 0;
      for (let square = 0; square < 64; square++) if (isLiable(position.cells[square], victim, side)) count++;
      if (count === 0) return true;
      let square = -1;
      for (let left = game.choose(count); left >= 0; ) if (isLiable(position.cells[++square], victim, side)) left--;
      if (chromatic) changeColour(game, square);
      else {
        position.put(square, 0);
        if (square === game.moverSquare) game.moverSquare = NO_SQUARE;
      }
      return true;
    };
    return {
      promises: { ...ORTHODOX, plainCaptures: false },
      upheaval: chromatic ? undefined : {},
      offersChoice: isCapture,
      effects: late ? { reprisal: strike } : { removal: strike },
    };
  },
};
