import { lineId } from '../../notation/line-id.js';
import { lineShapeOf } from '../../notation/line-shape.js';
import type { PlayedLine } from '../../notation/write-line.js';
import type { Move } from '../../problem/move.js';
import { type Branch, linesOf, type Play, type Sequel } from '../../problem/play.js';
import type { Setting } from '../../problem/problem.js';
import type { FaultKind, Finding, FlawKind, SettingVerdict, Status } from '../../verdict/verdict.js';

/** One line of the play as the page lists it. */
export interface Row {
  readonly setting: Setting;
  /** From the diagram on. */
  readonly line: PlayedLine;
  /** The moves before this one stand in a row above. */
  readonly first: number;
  readonly depth: number;
  readonly tone?: Status;
  readonly tag?: string;
  /** The `!` or `?` after the last move. */
  readonly mark?: string;
  readonly note?: string;
  readonly message?: string;
  readonly leavesAt?: number;
  /** What a click may do to the intention. */
  readonly offer?: 'take' | 'drop';
}

export interface RowGroup {
  readonly title?: string;
  /** Made as they are asked for: there may be millions. */
  readonly rows: IterableIterator<Row>;
}

type PartialRow = Omit<Row, 'setting' | 'first' | 'depth'> & Partial<Row>;

/** The findings that their line explains; the others are given in words. */
const TAGS: Partial<Record<FaultKind | FlawKind, string>> = {
  cook: 'cook',
  dual: 'dual',
  shortSolution: 'short',
  majorDual: 'major dual',
  minorDual: 'minor dual',
};

/** Finds moves in the play, where they bear their goals. */
function trace(moves: readonly Move[], branches: readonly Branch[], whole: boolean): Branch[] | undefined {
  for (const branch of branches.filter(({ move }) => move.code === moves[0].code)) {
    if (moves.length === 1 && !(whole && branch.next.length > 0)) return [branch];
    const rest = moves.length > 1 && trace(moves.slice(1), [...branch.next, ...(branch.threats ?? [])], whole);
    if (rest) return [branch, ...rest];
  }
  return undefined;
}

function* afterAttack(
  line: PlayedLine,
  { threats = [], next = [], refutations = [] }: Partial<Sequel>,
  depth: number,
): Generator<PartialRow> {
  for (const threat of threats) yield* attack({ line: [...line, threat], first: line.length, depth, tag: 'threat' });
  for (const defence of next) {
    if (defence.next.length === 0) yield { line: [...line, defence], first: line.length, depth };
    for (const reply of defence.next) yield* attack({ line: [...line, defence, reply], first: line.length, depth });
  }
  for (const refutation of refutations) {
    yield { line: [...line, refutation], first: line.length, depth, tag: 'but', mark: '!' };
  }
}

function* attack(entry: PartialRow): Generator<PartialRow> {
  const last = entry.line.at(-1) as Partial<Branch>;
  yield { ...entry, note: last.zugzwang ? 'zugzwang' : undefined };
  yield* afterAttack(entry.line, last, (entry.depth ?? 0) + 1);
}

function* attacks(entries: readonly PartialRow[]): Generator<PartialRow> {
  for (const entry of entries) yield* attack(entry);
}

function* lines(
  branches: readonly Branch[],
  rest: Partial<PartialRow> = {},
  except = new Set<string>(),
): Generator<PartialRow> {
  for (const line of linesOf(branches)) if (!except.has(lineId(line))) yield { line, ...rest };
}

/** The intended play first and the faults beside it; then all else that was found. */
export function groupsOf(setting: Setting, play: Play, written: Play, verdict: SettingVerdict): RowGroup[] {
  const isBattle = lineShapeOf(setting).kind === 'battle';
  const group = (title: string | undefined, entries: Iterable<PartialRow>): RowGroup => ({
    title,
    rows: (function* () {
      for (const entry of entries) yield { setting, first: 0, depth: 0, ...entry };
    })(),
  });
  const known = [...play.solutions, ...play.setPlay, ...play.tries, ...written.solutions];
  const lineOf = (moves: readonly Move[]): PlayedLine =>
    (moves.length > 0 && trace(moves, known, !isBattle)) || moves.map((move) => ({ move }));
  const found =
    (tone: Status) =>
    ({ kind, message, line, leavesAt }: Finding): PartialRow => {
      const tag = TAGS[kind];
      const solves = (kind === 'cook' || kind === 'dual') && trace(line, play.solutions, !isBattle);
      const words = tag && (!isBattle || tone === 'unsound') ? undefined : message;
      return { line: lineOf(line), tone, tag, message: words, leavesAt, offer: solves ? 'take' : undefined };
    };
  const isWritten = verdict.intention === 'solution';
  const intended = (verdict.intended ?? [])
    .map(lineOf)
    .filter((line) => isBattle || line.at(-1)?.goal)
    .map(
      (line): PartialRow => ({
        line,
        tone: 'sound',
        tag: isWritten ? 'intended' : isBattle ? 'key' : 'solution',
        mark: isBattle ? '!' : undefined,
        offer: isWritten ? 'drop' : 'take',
      }),
    );
  const faults = verdict.faults.map(found('unsound'));
  const flaws = group('Flaws', verdict.flaws.map(found('undecided')));
  const head = group(undefined, [...intended, ...faults]);
  if (!isBattle) {
    const listed = new Set(faults.map(({ line }) => lineId(line)));
    const others = lines(intended.length > 0 ? [] : play.solutions, { offer: 'take' }, listed);
    return [head, group(undefined, others), flaws, group('Set play', lines(play.setPlay))];
  }
  const isMeant = (key: Branch) => Number(intended.some(({ line }) => line[0].move.code === key.move.code));
  const keys = play.solutions.toSorted((a, b) => isMeant(b) - isMeant(a));
  return [
    ...(faults.length > 0
      ? [head, group('Play', attacks(keys.map((key) => ({ line: [key], mark: '!' }))))]
      : [group(undefined, attacks(intended))]),
    group(undefined, afterAttack([], play.postKey ?? {}, 0)),
    flaws,
    group('Set play', afterAttack([], { next: play.setPlay }, 0)),
    group('Tries', attacks(play.tries.map((attempt) => ({ line: [attempt], mark: '?' })))),
  ];
}
