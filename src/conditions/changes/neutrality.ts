import {
  belongsTo,
  CHANGES_MOVER,
  type Condition,
  colourOfSide,
  type Game,
  InputError,
  isNeutral,
  isRoyal,
  type ManCode,
  NEUTRAL,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
  withColour,
} from '../../kit/index.js';
import { checksDirectly, dependingOnCheck, onMover } from './mover.js';

/** A neutral man joins a side, and any other turns neutral. */
function changeNeutrality(game: Game, square: Square, side: SideCode): void {
  const man = game.position.cells[square];
  game.position.put(square, withColour(man, isNeutral(man) ? colourOfSide(side) : NEUTRAL));
}

export const halfNeutral: Condition = {
  name: 'HalfNeutral',
  definition:
    'A half-neutral man that is white or black turns neutral when it moves. One that is neutral takes the colour of the side that moves it.',
  create({ army, diagram }) {
    const bit = army.bitOf('HalfNeutral');
    const kings = diagram.men.map((man) => army.encode(man)).filter(isRoyal);
    if (kings.length > 1 && kings.some((king) => king & bit))
      throw new InputError('a half-neutral king must be the only king, or a side would have two once he is neutral');
    return {
      ...CHANGES_MOVER,
      changes: { moverDeserts: true },
      effects: {
        neutrality: onMover((game, square, man, move) => man & bit && changeNeutrality(game, square, sideOf(move))),
      },
    };
  },
};

/** The men that have all of `bits` change after the moves in which they check, or else after all their others. */
function changingOnCheck(onCheck: boolean, bits: ManCode): Rule {
  return {
    ...CHANGES_MOVER,
    changes: { moverDeserts: true },
    effects: {
      lastColourChange: dependingOnCheck(
        onMover((game, square, man, move) => {
          if ((man & bits) !== bits || isRoyal(man)) return;
          const side = sideOf(move);

          const checks = belongsTo(man, side) && checksDirectly(game, side, square);
          if (checks === onCheck) changeNeutrality(game, square, side);
        }),
      ),
    },
  };
}

function andaLike(name: string, onCheck: boolean): [condition: Condition, attribute: Condition] {
  const rule = `${onCheck ? 'gives' : 'does not give'} check itself turns neutral or, if it is neutral, takes the colour of the side that moves it. Kings do not change.`;
  return [
    { name, family: 'Anda', definition: `A man that moves and ${rule}`, create: () => changingOnCheck(onCheck, 0) },
    {
      name,
      family: 'Anda',
      definition: `An ${name} man that moves and ${rule}`,
      create: ({ army }) => changingOnCheck(onCheck, army.bitOf(name)),
    },
  ];
}

export const [andaChess, anda] = andaLike('Anda', true);
export const [andaInverseChess, andaInverse] = andaLike('AndaInverse', false);
