import {
  type Condition,
  captureCostsKing,
  capturerOf,
  EN_PASSANT_CELL,
  ORTHODOX,
  passedSquare,
  passerSquare,
  type Rule,
} from '../../kit/index.js';

const checksEnPassant: Rule['checks'] = (game, side, from, king, inner) => {
  if (inner(side, from, king)) return true;
  const { cells } = game.position;
  const cell = cells[EN_PASSANT_CELL];
  if (cell === 0 || passerSquare(cell) !== king || capturerOf(cell) !== side || from === king) return false;
  const taker = game.army.enPassantTaker(cells[from]);
  const passed = passedSquare(cell);
  if (taker === 0 || !game.walksTo(side, from, passed, taker) || !game.attacks(side, from, passed)) return false;
  return !game.rules.capturesKings || captureCostsKing(game, side, from, king);
};

export const royal: Condition = {
  name: 'Royal',
  definition:
    'A royal man is the king of its side, and keeps its own walk. A royal pawn stays royal when it promotes, and may not make a double step that could be taken en passant.',
  create({ diagram, army, company }) {
    // LostPieces tries each pawn as a king.
    const hasRoyalPawn =
      company.some(({ condition }) => condition.name === 'LostPieces') ||
      diagram.men.some((man) => man.attributes?.includes('Royal') && army.isPawn(army.encode(man)));
    return hasRoyalPawn
      ? { promises: { ...ORTHODOX, checkNeedsAttack: false }, checks: checksEnPassant }
      : { promises: ORTHODOX };
  },
};
