import type { Square } from '../../board/square.js';
import { lineId } from '../../notation/line-id.js';
import { lineShapeOf } from '../../notation/line-shape.js';
import type { LineMove, PlayedLine } from '../../notation/write-line.js';
import type { Move } from '../../problem/move.js';
import type { Branch, Play, Sequel } from '../../problem/play.js';
import type { Setting } from '../../problem/problem.js';
import { solvesShort } from '../../verdict/judge-help.js';
import type { FaultKind, Finding, FlawKind, SettingVerdict, Status } from '../../verdict/verdict.js';
import { standInsOf } from '../engine/stand-ins.js';
import { type Alike, eachAlone, type Grouping } from './alike.js';

/** One line of the play as the page lists it. */
export interface Row {
  /** It stays the same when the play is listed again. */
  readonly id: string;
  readonly setting: Setting;
  /** From the diagram on. */
  readonly line: readonly (LineMove & Pick<Alike, 'others'>)[];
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
  /** The squares that show a theme. */
  readonly squares?: readonly Square[];
  /** What a click may do to the intention. */
  readonly offer?: 'take' | 'drop';
}

export interface RowGroup {
  readonly title?: string;
  /** Made as they are asked for: there may be millions. */
  readonly rows: IterableIterator<Row>;
}

type PartialRow = Omit<Row, 'id' | 'setting' | 'first' | 'depth'> & Partial<Row>;

/** The findings that their line explains; the others are given in words. */
const TAGS: Partial<Record<FaultKind | FlawKind, string>> = {
  cook: 'cook',
  dual: 'dual',
  shortSolution: 'short',
  majorDual: 'major dual',
  minorDual: 'minor dual',
};

const STAND_IN = { tone: 'undecided', tag: 'solves', offer: 'take' } as const;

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
  grouped: Grouping,
): Generator<PartialRow> {
  const rowOf = (...moves: Branch[]) => ({ line: [...line, ...moves], first: line.length, depth });
  for (const threat of grouped(threats)) yield* attacks([{ ...rowOf(threat), tag: 'threat' }], grouped);
  for (const defence of grouped(next)) {
    if (defence.next.length === 0) yield rowOf(defence);
    for (const reply of grouped(defence.next)) yield* attacks([rowOf(defence, reply)], grouped);
  }
  for (const refutation of refutations) yield { ...rowOf(refutation), tag: 'but', mark: '!' };
}

function* attacks(entries: readonly PartialRow[], grouped: Grouping): Generator<PartialRow> {
  for (const entry of entries) {
    const last = entry.line.at(-1) as Partial<Branch>;
    yield { ...entry, note: last.zugzwang ? 'zugzwang' : undefined };
    yield* afterAttack(entry.line, last, (entry.depth ?? 0) + 1, grouped);
  }
}

function* lines(
  branches: readonly Branch[],
  grouped: Grouping,
  rowOf: (line: readonly Branch[]) => PartialRow | undefined = (line) => ({ line }),
  before: readonly Branch[] = [],
): Generator<PartialRow> {
  for (const branch of grouped(branches)) {
    const line = [...before, branch];
    const row = branch.next.length === 0 && rowOf(line);
    if (row) yield row;
    else yield* lines(branch.next, grouped, rowOf, line);
  }
}

/** Whether the solutions of help or series play are all listed, though the verdict names only the first faults. */
export const listsAll = (setting: Setting, { intended }: SettingVerdict): boolean =>
  lineShapeOf(setting).kind !== 'battle' && intended.length === 0;

/** The intended play first and the faults beside it; then all else that was found, or else that was written. */
export function groupsOf(
  setting: Setting,
  play: Play,
  written: Play,
  verdict: SettingVerdict,
  grouped = eachAlone,
): RowGroup[] {
  const shape = lineShapeOf(setting);
  const isBattle = shape.kind === 'battle';
  const group = (title: string | undefined, entries: Iterable<PartialRow>): RowGroup => ({
    title,
    rows: (function* () {
      for (const { first = 0, ...entry } of entries) {
        const id = [setting.letter, setting.swapped, title, first, lineId(entry.line), entry.message].join(' ');
        yield { id, setting, first, depth: 0, ...entry };
      }
    })(),
  });
  const known = [...play.solutions, ...play.setPlay, ...play.tries, ...written.solutions];
  const lineOf = (moves: readonly Move[]): PlayedLine =>
    (moves.length > 0 && trace(moves, known, !isBattle)) || moves.map((move) => ({ move }));
  const standIns: readonly Finding[] = standInsOf(verdict);
  const found =
    (tone: Status) =>
    (finding: Finding): PartialRow => {
      const { kind, message, line, leavesAt } = finding;
      const tag = TAGS[kind];
      const offer = (kind === 'cook' || kind === 'dual') && trace(line, play.solutions, !isBattle) ? 'take' : undefined;
      if (standIns.includes(finding)) return { line: lineOf(line), ...STAND_IN };
      const words = tag && (!isBattle || tone === 'unsound') ? undefined : message;
      return { line: lineOf(line), tone, tag, message: words, leavesAt, offer };
    };
  const isWritten = verdict.intention === 'solution';
  // The judge fills the place of a line that fails with one that solves.
  const hasFailure = verdict.faults.some(({ kind }) => kind === 'intentionFails');
  const intended = (verdict.intended ?? [])
    .map(lineOf)
    .filter((line) => isBattle || line.at(-1)?.goal)
    .map((line): PartialRow => {
      const moves = line.map(({ move }) => move);
      if (hasFailure && !trace(moves, written.solutions, false)) return { line, ...STAND_IN };
      return {
        line,
        tone: 'sound',
        tag: isWritten ? 'intended' : isBattle ? 'key' : 'solution',
        mark: isBattle ? '!' : undefined,
        offer: isWritten ? 'drop' : 'take',
      };
    });
  const isInOrder = ({ kind }: Finding) => kind === 'shortSolution' && listsAll(setting, verdict);
  const faults = verdict.faults.filter((fault) => !isInOrder(fault)).map(found('unsound'));
  const flaws = group('Flaws', verdict.flaws.map(found('undecided')));
  const head = group(undefined, [...intended, ...faults]);
  const [setTitle, setPlay] = setting.options.setPlay
    ? ['Set play', play.setPlay]
    : ['Set play, as written', written.setPlay];
  if (!isBattle) {
    const listed = new Set(faults.map(({ line }) => lineId(line)));
    const other = (line: readonly Branch[]): PartialRow | undefined => {
      if (listed.has(lineId(line))) return undefined;
      const isShort = verdict.status === 'unsound' && solvesShort(line[0], shape);
      return isShort ? { line, tone: 'unsound', tag: TAGS.shortSolution } : { line, offer: 'take' };
    };
    return [
      head,
      group(undefined, lines(intended.length > 0 ? [] : play.solutions, eachAlone, other)),
      flaws,
      group(setTitle, lines(setPlay, grouped)),
      group(
        'Tries, as written',
        lines(written.tries, eachAlone, (line) => ({ line, mark: '?' })),
      ),
    ];
  }
  const isMeant = (key: Branch) => Number(intended.some(({ line }) => line[0].move.code === key.move.code));
  const isFaulty = (key: Branch) => !isMeant(key) && !standIns.some(({ line }) => line[0].code === key.move.code);
  const keys = play.solutions
    .toSorted((a, b) => isMeant(b) - isMeant(a))
    .map((key): PartialRow => ({ line: [key], mark: '!', tone: isFaulty(key) ? 'unsound' : undefined }));
  const [triesTitle, tries] = setting.options.refutations
    ? ['Tries', play.tries]
    : ['Tries, as written', written.tries];
  const attempts = tries.map((attempt) => ({ line: [attempt], mark: '?' }));
  return [
    ...(faults.length > 0
      ? [head, group('Play', attacks(keys, grouped))]
      : [group(undefined, attacks(intended, grouped))]),
    group(undefined, afterAttack([], play.postKey ?? {}, 0, grouped)),
    flaws,
    group(setTitle, afterAttack([], { next: setPlay }, 0, grouped)),
    group(triesTitle, attacks(attempts, grouped)),
  ];
}
