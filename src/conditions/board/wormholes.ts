import {
  Bitboard,
  type Condition,
  enPassantCell,
  fromOf,
  type Game,
  InputError,
  type MoveCode,
  NO_SQUARE,
  type Rule,
  type RuleContext,
  sideOf,
  squaresIn,
  toOf,
  turnsOf,
} from '../../kit/index.js';
import { DisplacedPasser } from './displaced-passer.js';

function create(context: RuleContext): Rule {
  const wormholes = Bitboard.of(squaresIn(context.parameters));
  if (wormholes.isEmpty()) throw new InputError('Wormholes needs squares (example: Wormholes b3f6)');
  const exits = new Bitboard();
  const passer = new DisplacedPasser(context);

  function transfer(game: Game, move: MoveCode): boolean {
    const { position, moverSquare: entry } = game;
    passer.forget(game);
    if (entry === NO_SQUARE || !wormholes.has(entry)) return true;
    exits.except(wormholes, position.occupied);
    // A move has to change something.
    if (game.victim === 0 && position.cells[entry] === game.mover) exits.remove(fromOf(move));
    if (exits.isEmpty()) return false;
    const exit = exits.at(game.choose(exits.count()));
    game.shift(entry, exit);
    game.moverSquare = exit;
    passer.follow(game, entry, exit);
    game.renewCastlingRight(exit);
    game.promoteIfDue(exit, sideOf(move));
    return true;
  }

  return {
    ...passer.hooks,
    promises: { checkNeedsAttack: passer.checkNeedsAttack },
    changes: { moverChanges: true },
    // The option EnPassant names a pawn's way, which may end beyond a wormhole.
    prepare(game) {
      const [from, passed, pawn] = context.diagram.options.enPassant ?? [];
      if (pawn === undefined || !wormholes.has(pawn) || !wormholes.has(2 * passed - from)) return;
      const { starter } = turnsOf({ ...context.diagram, swapped: context.swapped });
      passer.remember(game, enPassantCell(passed, 2 * passed - from, starter), pawn);
    },
    checks(game, side, from, king, inner) {
      if (passer.takes(game, side, from, king)) return true;
      const hasExit = !wormholes.has(king) || wormholes.has(from) || !wormholes.isWithin(game.position.occupied);
      return hasExit && inner(side, from, king);
    },
    offersChoice: (_game, move) => wormholes.has(toOf(move)),
    effects: { transfer },
  };
}

export const wormholes: Condition = {
  name: 'Wormholes',
  definition:
    'A man that arrives on one of the squares named goes on to any other of them that is empty. If none is, it may not go there, and gives no check there.',
  parameters: { squares: true },
  adaptPiece: (piece, parameters) =>
    piece.pawn ? { ...piece, pawn: { ...piece.pawn, awakeOn: squaresIn(parameters) } } : piece,
  create,
};
