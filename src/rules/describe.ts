import { colourOf, opponentOf, type SideCode, WHITE } from '../board/man.js';
import { fromOf, isCastling, isEnPassant, isSpecial, type MoveCode, sideOf, toOf, victimOf } from '../board/move.js';
import { afterOf, beforeOf, cellOf } from '../board/position.js';
import type { Side } from '../problem/man.js';
import { type Effect, type Move, PHASES } from '../problem/move.js';
import { isShort, kingHome, rookFrom, rookTo } from './castling.js';
import type { Game } from './game.js';
import type { Partner } from './special-moves.js';

export const sideName = (side: SideCode): Side => (side === WHITE ? 'white' : 'black');
export const sideCode = (side: Side): SideCode => (side === 'white' ? 0 : 1);

/** What the rules' effects wrote in the journal. A man lifted and put down again at once has shifted. */
function fairyEffects(game: Game): Effect[] {
  const { army, position } = game;
  const effects: Effect[] = [];
  if (game.rules.effects.length === 0 && !isSpecial(game.lastMove)) return effects;
  let lifted = 0;
  for (let index = game.effectStarts[game.ply - 1]; index < position.journalLength; index++) {
    const entry = position.journal[index];
    const [square, before, after] = [cellOf(entry), army.unmarked(beforeOf(entry)), army.unmarked(afterOf(entry))];
    const onlyMarks = before === after && beforeOf(entry) !== afterOf(entry);
    if (square >= 64 || colourOf(before | after) === 0 || onlyMarks) continue;
    const phase = PHASES[game.phases[index]];
    const last = effects.at(-1);
    if (before === 0 && after === lifted && last?.phase === phase && phase !== 'rebirth')
      effects.splice(-1, 1, { ...last, type: 'shift', to: square });
    else if (before === 0) effects.push({ type: 'add', phase, square, man: army.decode(after) });
    else if (after === 0) effects.push({ type: 'remove', phase, square, man: army.decode(before) });
    else effects.push({ type: 'change', phase, square, man: army.decode(before), becomes: army.decode(after) });
    lifted = after === 0 ? before : 0;
  }
  return effects;
}

/** An ordinary move that has just been made, or a part of a special one. */
function describePart(game: Game, partner?: Partner): Move {
  const { army, position } = game;
  const code = game.lastMove;
  const start = game.starts[game.ply - 1];
  const [side, from, to, victim] = [sideOf(code), fromOf(code), toOf(code), victimOf(code)];
  const mover = game.mover;
  const man = army.decode(mover);
  // `Game.make` lifts the mover, removes a victim that stands apart, and puts the mover down; this comes next.
  const sequel = position.journal[start + (victim === to ? 2 : 3)];
  const effects: Effect[] = [];
  if (game.victim) effects.push({ type: 'remove', phase: 'capture', square: victim, man: army.decode(game.victim) });
  effects.push({ type: 'shift', phase: 'movement', square: from, to, man });
  const second = isCastling(code) ? { from: rookFrom(code), to: rookTo(code) } : partner;
  if (second) {
    const lifted = army.decode(beforeOf(partner ? position.journal[start + 1] : sequel));
    effects.push({ type: 'shift', phase: 'movement', square: second.from, to: second.to, man: lifted });
  } else if (!game.rules.defersPromotion && game.promotes(mover, side, to)) {
    effects.push({ type: 'change', phase: 'promotion', square: to, man, becomes: army.decode(afterOf(sequel)) });
  }
  const origin = partner ? from : game.walker.originOfLastMove();
  const via = isCastling(code) ? kingHome(side) : origin;
  const move: Move = {
    code,
    side: sideName(side),
    man,
    from,
    to,
    ...(via !== from && { via }),
    ...(isCastling(code) && { castling: isShort(code) ? 'short' : 'long' }),
    ...(isEnPassant(code) && { enPassant: true }),
    effects: [...effects, ...fairyEffects(game)],
    check: game.inCheck(opponentOf(side)),
  };
  return game.rules.describers.reduce((described, amend) => amend(game, described), move);
}

/** The move is made anew, as its parts leave no trace but in the journal. */
function describeSpecial(game: Game): Move {
  const { special, lastMove: code, ply } = game;
  const parts: Move[] = [];
  game.undo();
  special.listener = { ply, hear: (partner) => parts.push(describePart(game, partner)) };
  game.make(code);
  special.listener = undefined;
  const whole = { code, side: sideName(sideOf(code)), check: game.inCheck(opponentOf(sideOf(code))) };
  if (parts.length === 1) return { ...parts[0], ...whole };
  if (parts.length === 0) {
    const man = { colour: whole.side, piece: 'K' };
    return { ...whole, name: special.kindOf(code)?.name, man, from: 0, to: 0, effects: fairyEffects(game) };
  }
  const { to } = parts[parts.length - 1];
  return { ...parts[0], ...whole, to, parts, effects: parts.flatMap(({ effects }) => effects) };
}

/** The move last played, as a plain value. */
export const describeLastMove = (game: Game): Move =>
  isSpecial(game.lastMove) ? describeSpecial(game) : describePart(game);

/** A generated move as a plain value. The game is left as it was. */
export function describeMove(game: Game, code: MoveCode): Move {
  game.make(code);
  const move = describeLastMove(game);
  game.undo();
  return move;
}

/** What the rules would do to the board if the side to move passed. */
export function describePass(game: Game): Effect[] {
  if (game.rules.passes.length === 0) return [];
  game.pass();
  game.phases.fill(PHASES.indexOf('aftermath'), game.starts[game.ply - 1], game.position.journalLength);
  const effects = fairyEffects(game);
  game.undo();
  return effects;
}
