import { useState } from 'preact/hooks';
import { makeSquare, NO_SQUARE, type Square, shifted } from '../../board/square.js';
import { builtIn } from '../../catalogue.js';
import { boardSvg, figurineSvg } from '../../diagram/svg.js';
import type { Man } from '../../problem/man.js';
import { manOn } from '../../problem/twins.js';
import { findPiece } from '../../rules/army-of.js';
import { endReview, review, view } from '../state/review.js';
import { theme } from '../state/theme.js';
import { click, erase, move, tool, type } from '../state/tool.js';
import { figures, figuresWith } from '../state/workbench.js';
import { Picture } from './controls.js';
import { dragged, follow, pointer } from './drag.js';

/** From a8, as a page is read. */
const SQUARES = Array.from({ length: 64 }, (_, place) => place ^ 56);

const ARROWS: Record<string, readonly [files: number, ranks: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function manName({ colour, piece, attributes = [] }: Man): string {
  const name = findPiece(piece, builtIn)?.name ?? piece;
  return [colour, ...attributes.map((attribute) => attribute.toLowerCase()), name].join(' ');
}

export function Figurine({ man, among = [man] }: { man: Man; among?: readonly Man[] }) {
  return <Picture look="figurine" svg={figurineSvg(man, figuresWith(among))} />;
}

export function DraggedMan() {
  if (!dragged.value) return null;
  const { x, y } = pointer.value;
  return (
    <div class="dragged" style={{ left: `${x}px`, top: `${y}px` }}>
      <Figurine man={dragged.value.man} />
    </div>
  );
}

/** The men stand in their squares' buttons, so that an edit paints no more than it changes. */
function Ground() {
  const { marks, ...board } = view.value;
  return (
    <Picture svg={boardSvg({ ...board, men: [] }, figures.value, { theme: theme.value, coordinates: true, marks })} />
  );
}

function onKeyDown(event: KeyboardEvent, square: Square): void {
  if (event.ctrlKey || event.metaKey || event.altKey || review.value) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const next = shifted(square, ...arrow);
    if (next !== NO_SQUARE) document.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  } else if (!type({ key: event.key, square, time: event.timeStamp })) return;
  event.preventDefault();
}

export function Board() {
  const [cursor, setCursor] = useState(SQUARES[0]);
  const squares = SQUARES.map((square) => {
    const man = manOn(view.value.men, square);
    const canDrag = man && !review.value;
    return (
      <button
        key={square}
        type="button"
        data-square={square}
        class={canDrag ? 'occupied' : undefined}
        aria-current={tool.value?.type === 'move' && tool.value.from === square}
        aria-label={man ? `${makeSquare(square)}, ${manName(man)}` : makeSquare(square)}
        tabIndex={square === cursor ? 0 : -1}
        onFocus={() => setCursor(square)}
        onClick={() => click(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        onPointerDown={(event) => canDrag && follow(event, { man, from: square }, (to) => move(square, to))}
        onContextMenu={(event) => {
          event.preventDefault();
          // A long touch comes as a context menu too, and is mostly the start of a drag.
          if (event instanceof PointerEvent && event.pointerType === 'touch') return;
          if (review.value) endReview();
          else erase(square);
        }}
      >
        {man && square !== dragged.value?.from && <Figurine man={man} among={view.value.men} />}
      </button>
    );
  });
  return (
    <div class={review.value ? 'board reviewing' : 'board'}>
      <Ground />
      <fieldset class="squares" aria-label="Board">
        {squares}
      </fieldset>
    </div>
  );
}
