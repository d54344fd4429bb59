import {
  BLACK,
  type Condition,
  InputError,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  type SideCode,
  squaresIn,
  WHITE,
} from '../../kit/index.js';

function royalSquare(owner: SideCode, who: string): Condition {
  const name = `${who}RoyalSquare`;
  return {
    name,
    definition: `${who} has no king, and is in check whenever the square named is attacked.`,
    parameters: { squares: true },
    sample: { parameters: ['d4'], kings: [owner === WHITE ? 'black' : 'white'] },
    create({ parameters }) {
      const [square, ...more] = squaresIn(parameters);
      if (square === undefined || more.length > 0)
        throw new InputError(`${name} takes one square (example: ${name} e4)`);
      return {
        promises: { ...ORTHODOX, checkNeedsAttack: false, attackGivesCheck: false },
        needsNoKings: true,
        prepare({ position }) {
          if (position.kings[owner] !== NO_SQUARE) throw new InputError(`with ${name}, ${who} may have no king`);
        },
        inCheck: (game, side, inner) =>
          side === owner ? game.attackerOf(square, opponentOf(side)) !== NO_SQUARE : inner(side),
      };
    },
  };
}

export const royalSquares = [royalSquare(WHITE, 'White'), royalSquare(BLACK, 'Black')];
