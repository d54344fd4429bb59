import { effect, signal } from '@preact/signals';
import { builtIn } from '../../catalogue.js';
import { lineShapeOf, makeNumber } from '../../notation/line-shape.js';
import { rivalsOf } from '../../notation/rivals.js';
import { numbersOf, type PlayedLine, signOf, turnsInLine } from '../../notation/write-line.js';
import { makeLongMove, makeShortMove } from '../../notation/write-move.js';
import type { Move } from '../../problem/move.js';
import type { Setting } from '../../problem/problem.js';
import type { Game } from '../../rules/game.js';
import { openSetting } from '../../rules/open.js';
import { recall, remember } from './preferences.js';
import type { Row } from './rows.js';

/** The play is listed as a magazine prints it: in short moves, and those that lead to the same play in one row. */
export const isCompact = signal(recall('localStorage', 'compact') !== undefined);
effect(() => remember('localStorage', 'compact', isCompact.value ? 'yes' : undefined));

const games = new WeakMap<Setting, Game>();

/** How much a short move has to say depends on the position, so the line is played through. */
function shortMoves(setting: Setting, moves: readonly Move[]): string[] {
  const game = games.get(setting) ?? openSetting(setting, builtIn).game;
  games.set(setting, game);
  const shape = lineShapeOf(setting);
  const { ply } = game;
  const texts = turnsInLine(shape, moves).map((turn, index, turns) => {
    if (shape.kind !== 'series' && turn > (turns[index - 1] ?? shape.first - 1) + 1) game.pass();
    const text = makeShortMove(moves[index], rivalsOf(game, moves[index].code));
    game.make(moves[index].code);
    return text;
  });
  while (game.ply > ply) game.undo();
  return texts;
}

/** Each move of a line with its sign, in the notation that the user has chosen. */
export function movesText(setting: Setting, line: PlayedLine): string[] {
  const moves = line.map(({ move }) => move);
  const texts = isCompact.value ? shortMoves(setting, moves) : moves.map((move) => makeLongMove(move));
  return texts.map((text, index) => text + signOf(line[index]));
}

/** Each move of a row's line with its number. The one at `first` always has a number. */
export function labelsOf({ setting, line, mark = '' }: Row, first: number): string[] {
  const [shape, moves] = [lineShapeOf(setting), line.map(({ move }) => move)];
  const numbers = numbersOf(shape, moves);
  if (first < line.length) numbers[first] = makeNumber(shape, turnsInLine(shape, moves)[first]);
  return movesText(setting, line).map((text, index) => numbers[index] + text + (index === line.length - 1 ? mark : ''));
}
