import { openAddress, openFiles, openText } from '../state/files.js';
import { listedRows } from '../state/listing.js';
import { attempt, complain } from '../state/notice.js';
import { changeRow, endReview, step } from '../state/review.js';
import { dropTool } from '../state/tool.js';
import { desk } from '../state/workbench.js';
import { guardDoubleClick } from './clicks.js';

/** Fields and dialogs keep their own keys, and their own paste. */
const isTaken = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input:not([type=checkbox]), textarea, select, dialog') !== null;

function turnSheet(by: 1 | -1): void {
  const sheets = desk.collection.value;
  const next = sheets[sheets.findIndex(({ id }) => id === desk.current.value?.id) + by];
  if (next) desk.show(next.id);
}

const KEYS: Record<string, (() => void) | undefined> = {
  'control z': () => desk.undo(),
  'control shift z': () => desk.redo(),
  'control y': () => desk.redo(),
  arrowleft: () => step(-1, listedRows()),
  arrowright: () => step(1, listedRows()),
  arrowup: () => changeRow(-1, listedRows()),
  arrowdown: () => changeRow(1, listedRows()),
  pageup: () => turnSheet(-1),
  pagedown: () => turnSheet(1),
  escape() {
    dropTool();
    endReview();
    complain(undefined);
  },
};

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || isTaken(event)) return;
  const held = [(event.ctrlKey || event.metaKey) && 'control', event.shiftKey && 'shift'];
  const action = KEYS[[...held, event.key.toLowerCase()].filter(Boolean).join(' ')];
  if (!action) return;
  event.preventDefault();
  action();
}

function open(event: Event, files: readonly File[], text = ''): void {
  if (files.length === 0 && (!text.trim() || isTaken(event))) return;
  event.preventDefault();
  attempt(() => (files.length > 0 ? openFiles(files) : openText(text)));
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain');
  // A word processor puts a picture of the text beside it.
  const files = [...(event.clipboardData?.files ?? [])].filter(({ type }) => !type.startsWith('image/'));
  open(event, files, text);
}

export function listen(): void {
  addEventListener('click', guardDoubleClick, { capture: true });
  addEventListener('keydown', onKeyDown);
  addEventListener('paste', onPaste);
  addEventListener('drop', (event) =>
    open(event, [...(event.dataTransfer?.files ?? [])], event.dataTransfer?.getData('text/plain')),
  );
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('hashchange', () => attempt(openAddress));
}
