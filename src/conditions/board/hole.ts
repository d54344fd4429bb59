import { type Condition, HOLE, InputError, isHole, parseSquare, squaresIn, withHoles } from '../../kit/index.js';

export const hole: Condition = {
  name: 'Hole',
  definition: 'The squares named are not part of the board: no man enters or crosses them, or uses them as a hurdle.',
  parameters: { squares: true },
  markings: (parameters) => ({ holes: squaresIn(parameters) }),
  create: ({ parameters, army }) => ({
    ...withHoles(army),
    prepare({ position }) {
      for (const name of parameters) {
        const square = parseSquare(name);
        if (square === undefined) throw new InputError(`Hole takes squares, and ${name} is none`);
        if (isHole(position.cells[square])) continue;
        if (position.cells[square] !== 0) throw new InputError(`a man stands on the hole ${name}`);
        position.put(square, HOLE);
      }
    },
  }),
};
