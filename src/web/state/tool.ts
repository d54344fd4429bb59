import { effect, signal } from '@preact/signals';
import { makeSquare, type Square } from '../../board/square.js';
import type { Colour, Man } from '../../problem/man.js';
import type { Problem } from '../../problem/problem.js';
import { manOn } from '../../problem/twins.js';
import { changed } from '../edits/edits.js';
import { isSameMan, placing, removing, toggling } from '../edits/men.js';
import { diagramOf } from '../edits/parts.js';
import { complain } from './notice.js';
import { endReview, review, view } from './review.js';
import { type Keystroke, type Spelling, spelled } from './typing.js';
import { change, desk, diagram, edit, fairyPieces, part, problem } from './workbench.js';

/** What a click on a square does. With no tool, it picks up the man who stands there. */
type Tool =
  | { readonly type: 'place'; readonly man: Man }
  | { readonly type: 'move'; readonly from: Square }
  | { readonly type: 'attribute'; readonly name: string }
  | { readonly type: 'erase' };

export const tool = signal<Tool | undefined>(undefined);

const manAt = (square: Square) => manOn(diagram.value.men, square);

export function dropTool(): void {
  tool.value = undefined;
}

effect(() => {
  diagram.value;
  if (tool.peek()?.type === 'move') dropTool();
});

/** While a line is shown the men stand elsewhere. An edit that would replace one unseen shows the diagram instead. */
function mayArriveOn(square: Square): boolean {
  const man = manAt(square);
  if (!man || isSameMan(manOn(view.value.men, square), man)) return true;
  endReview();
  complain(`Nothing was changed: in the diagram a man stands on ${makeSquare(square)}.`);
  return false;
}

export function place(man: Man, square: Square): void {
  if (mayArriveOn(square) && !isSameMan(manAt(square), man)) change(placing(diagram.value.men, man, square));
}

export function erase(square: Square): void {
  if (manAt(square)) change(removing(square));
}

/** A man who is moved off the board is gone. */
export function move(from: Square, to: Square | undefined): void {
  if (tool.value?.type === 'move') dropTool();
  if (to === undefined) erase(from);
  else if (to !== from && manAt(from) && mayArriveOn(to)) change({ type: 'move', from, to });
}

export function click(square: Square): void {
  const [held, man] = [tool.value, manAt(square)];
  // In a line the men stand elsewhere, so the only safe edit is to fill a square that the diagram leaves empty.
  if (review.value && (held?.type !== 'place' || man)) endReview();
  else if (!held) tool.value = man && { type: 'move', from: square };
  else if (held.type === 'move') move(held.from, square);
  else if (held.type === 'place' && !isSameMan(man, held.man)) place(held.man, square);
  else if (held.type !== 'attribute') erase(square);
  else if (man) change(toggling(man, held.name));
}

const NEXT_COLOUR: Record<Colour, Colour> = { white: 'black', black: 'neutral', neutral: 'white' };

/** The last letters typed, with the problem as it was before them and as they left it. */
let typed: { readonly spelling: Spelling; readonly before: Problem; readonly after?: Problem } | undefined;

/** A second letter starts again from where the first did, so the `K` of `KA` leaves the king where he was. */
function spell(stroke: Keystroke, now: Problem): boolean {
  const last = typed?.after === now ? typed : undefined;
  const spelling = spelled(last?.spelling, stroke, fairyPieces.value);
  if (!spelling) return false;
  const before = last && spelling.letters.length > 1 ? last.before : now;
  if (before === now) desk.endTyping();
  const { man, square } = spelling;
  const { men } = diagramOf(before, part.value);
  if (man) edit(() => changed(before, part.value, placing(men, man, square)), 'square');
  typed = { spelling, before, after: problem.value };
  return true;
}

/** Returns whether the key means anything. */
export function type(stroke: Keystroke): boolean {
  const [{ key, square }, man] = [stroke, manAt(stroke.square)];
  if (key === 'Delete' || key === 'Backspace') erase(square);
  else if (key === '*' && man) change({ type: 'add', men: [{ ...man, colour: NEXT_COLOUR[man.colour] }] });
  else return problem.value !== undefined && spell(stroke, problem.value);
  return true;
}
