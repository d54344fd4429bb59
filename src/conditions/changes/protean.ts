import {
  type Condition,
  isCapture,
  isRoyal,
  type ManCode,
  ORTHODOX,
  PAWN,
  pieceOf,
  type Rule,
  type RuleContext,
  victimOf,
} from '../../kit/index.js';
import { become, onMover } from './mover.js';

const REVERSE_PAWN = 'PP';

/** A capturer that `changes` takes on the walk of its victim. With `reverses`, a pawn's walk keeps its direction. */
function takingOnWalks({ army }: RuleContext, changes: (man: ManCode) => boolean, reverses: boolean): Rule {
  const reversePawn = army.indexOf(REVERSE_PAWN);
  const walkOf = (piece: number) =>
    !reverses ? piece : piece === PAWN ? reversePawn : piece === reversePawn ? PAWN : piece;
  return {
    promises: { ...ORTHODOX, plainCaptures: false },
    changes: { moverChanges: true },
    offersChoice: (game, move) => isCapture(game, move) && army.isPawn(game.position.cells[victimOf(move)]),
    effects: {
      earlyChange: onMover((game, square, man) => {
        if (game.victim !== 0 && changes(man)) become(game, square, walkOf(pieceOf(game.victim)));
      }),
    },
  };
}

function proteanLike(name: string, pawns: string, reverses: boolean): Condition {
  return {
    name,
    definition: `A man that captures takes on the walk of its victim. ${pawns} A king stays royal, and with RexExclusive does not change.`,
    parameters: { keywords: ['RexExclusive'] },
    family: 'WalkOfVictim',
    extraPieces: () => (reverses ? [REVERSE_PAWN] : []),
    create(context) {
      const kingsExempt = context.parameters.includes('RexExclusive');
      return takingOnWalks(context, (man) => !(kingsExempt && isRoyal(man)), reverses);
    },
  };
}

export const proteanChess = proteanLike(
  'ProteanChess',
  'One that takes a pawn runs in the direction of that pawn, as a reverse pawn.',
  true,
);
export const frankfurt = proteanLike('FrankfurtChess', 'One that takes a pawn becomes a pawn of its own side.', false);

export const protean: Condition = {
  name: 'Protean',
  definition:
    'A protean man that captures takes on the walk of its victim, and runs in the direction of a pawn that it takes.',
  extraPieces: () => [REVERSE_PAWN],
  create(context) {
    const bit = context.army.bitOf('Protean');
    return takingOnWalks(context, (man) => (man & bit) !== 0, true);
  },
};
