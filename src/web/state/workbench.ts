import { computed, signal } from '@preact/signals';
import { builtIn } from '../../catalogue.js';
import { fairyPiecesOf } from '../../diagram/caption.js';
import { chooseFigures, type Figures } from '../../diagram/figures.js';
import type { Man } from '../../problem/man.js';
import type { Change, Problem } from '../../problem/problem.js';
import { changed, withRules } from '../edits/edits.js';
import { diagramOf, letterOf, type PartIndex } from '../edits/parts.js';
import { Desk } from './desk.js';
import { Keeper } from './keeper.js';
import { attempt, complain } from './notice.js';
import { BLANK } from './samples.js';

export const keeper = new Keeper((revision) => desk.adopt(revision));

export const desk: Desk = new Desk((revision) => {
  // A complaint is of the last thing tried.
  complain(undefined);
  void keeper.save(revision);
});

/** Absent when the sheet in view could not be read. */
export const problem = computed(() => desk.current.value?.problem);

const chosenPart = signal<{ readonly sheet?: string; readonly part: PartIndex }>({ part: 0 });
export const part = computed(() => {
  const { sheet, part } = chosenPart.value;
  return sheet === desk.current.value?.id ? Math.min(part, (problem.value?.twins.length ?? 0) + 1) : 0;
});

export function choosePart(part: PartIndex): void {
  chosenPart.value = { sheet: desk.current.value?.id, part };
}

/** `of b)`, while a twin is in view. */
export const partName = computed(() => (part.value > 0 ? `of ${letterOf(problem.value ?? BLANK, part.value)})` : ''));

/** The position that the board edits. */
export const diagram = computed(() => diagramOf(problem.value ?? BLANK, part.value));

/** Fairy pieces that the palette offers though the problem has none of them. */
export const sparePieces = signal<readonly string[]>(['G', 'N']);
/** As one text, so that nothing is drawn again while the pieces stay the same. */
const fairySymbols = computed(() => {
  const { ownPieces = [], ...shown } = problem.value ?? BLANK;
  return [...new Set([...fairyPiecesOf(shown), ...ownPieces.map(({ symbol }) => symbol), ...sparePieces.value])].join();
});
export const fairyPieces = computed(() => fairySymbols.value.split(','));
const shownId = computed(() => desk.current.value?.id);
let drawn: { readonly sheet?: string; readonly figures: Figures } | undefined;
/** A piece keeps its figure while its problem is in view, whoever joins it. */
export const figures = computed(() => {
  const kept = drawn?.sheet === shownId.value ? drawn?.figures : undefined;
  const asSaved = () => chooseFigures(fairyPiecesOf(problem.peek() ?? BLANK), builtIn);
  drawn = { sheet: shownId.value, figures: chooseFigures(fairyPieces.value, builtIn, kept ?? asSaved()) };
  return drawn.figures;
});

/** Play, or a repair, may bring in pieces that the palette does not have. */
export const figuresWith = (men: readonly Man[]): Figures =>
  men.every(({ piece }) => figures.value.has(piece))
    ? figures.value
    : chooseFigures([...fairyPieces.value, ...men.map(({ piece }) => piece)], builtIn, figures.value);

/** `field` names what is being typed in, so that one undo takes back all of the typing. */
export function edit(revise: (problem: Problem) => Problem, field?: string): void {
  const sheet = desk.current.value;
  if (sheet?.problem) desk.revise(new Map([[sheet.id, { ...sheet, problem: revise(sheet.problem) }]]), { field });
}

/** Makes a change on the board: to the diagram, or to the twin in view. */
export function change(made: Change): void {
  attempt(() => edit((before) => changed(before, part.value, made)));
}

/** Changes the stipulation or the conditions: of the diagram, or of the twin in view. */
export function changeRules(rules: Parameters<typeof withRules>[2], field?: string): void {
  edit((before) => withRules(before, part.value, rules), field);
}
