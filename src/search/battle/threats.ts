// Whether a move after a defence is the one that was threatened.
import { choiceOf, victimOf, withChoice } from '../../board/move.js';
import type { Square } from '../../board/square.js';
import type { Effect, Move } from '../../problem/move.js';
import type { Game } from '../../rules/game.js';

/** The squares of the men that a move removes, besides its victim and the mover. */
const struck = ({ effects, to }: Move): string =>
  effects
    .filter((effect) => effect.type !== 'change')
    .flatMap(({ phase, square }) => ((phase === 'removal' || phase === 'reprisal') && square !== to ? square : []))
    .join();

/** The first man that a move has reborn, and where. */
function rebirthIn({ effects }: Move): { piece: string; square: Square } | undefined {
  const isRebirth = ({ phase, type }: Effect) =>
    (phase === 'rebirth' && type === 'add') || (phase === 'capturerRebirth' && type === 'shift');
  const effect = effects.find(isRebirth);
  return effect && { piece: effect.man.piece, square: effect.type === 'shift' ? effect.to : effect.square };
}

/** The pieces that men become by a move. */
const promotions = ({ effects }: Move): string =>
  effects.flatMap((effect) => (effect.type === 'change' ? effect.becomes.piece : [])).join();

/** The choice of a rebirth square has another number once other squares are free, so it is told by its outcome. */
function choosesAlike(one: Move, other: Move): boolean {
  const isSameNumber = choiceOf(one.code) === choiceOf(other.code);
  const [first, second] = [rebirthIn(one), rebirthIn(other)];
  if (first === undefined || first.piece !== second?.piece) return isSameNumber;
  return first.square === second.square && (isSameNumber || promotions(one) === promotions(other));
}

/** A threat that has become a capture is still the threat, unless it now sets out elsewhere or strikes another man. */
export function isThreat({ army }: Game, move: Move, threat: Move): boolean {
  const mayOverleap = army.overleaps && victimOf(threat.code) === threat.to;
  const goesAlike = mayOverleap
    ? move.from === threat.from && move.to === threat.to
    : withChoice(move.code, 0) === withChoice(threat.code, 0);
  return goesAlike && choosesAlike(move, threat) && move.via === threat.via && struck(move) === struck(threat);
}
