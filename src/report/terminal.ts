import { boardOf } from '../diagram/board.js';
import * as caption from '../diagram/caption.js';
import type { Language } from '../notation/letters.js';
import { solutionLines } from '../notation/write-solution.js';
import type { Play } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { counted } from '../problem/wording.js';
import type { Catalogue } from '../rules/condition.js';
import { unassumed } from '../verdict/overall.js';
import type { Result, StatusCounts } from './outcome.js';
import type { Paint, Style } from './paint.js';
import { popeyePlay } from './popeye-play.js';
import { terminalBoard } from './terminal-board.js';
import { printable, settingName } from './text.js';
import { findingLines, groundLines, remarkLines, verdictLines, verdictText } from './verdict.js';

export const NOTATIONS = ['popeye', 'compact'] as const;

export interface Look {
  readonly catalogue: Catalogue;
  readonly paint: Paint;
  /** Of the play. Findings are in English, and in Popeye's notation. */
  readonly notation?: (typeof NOTATIONS)[number];
  readonly language?: Language;
}

const placeOf = ({ location }: Problem): string => (location?.file ? `${location.file}:${location.line}` : '');

function* heading(problem: Problem, paint: Paint): Generator<string> {
  const lines = [
    paint(printable(problem.credit.authors?.join(', ') ?? ''), 'bold'),
    ...caption.creditLines(problem.credit).map(printable),
    paint(printable(placeOf(problem)), 'dim'),
  ].filter(Boolean);
  if (lines.length > 0) yield* [...lines, ''];
}

function captionOf(problem: Problem, { catalogue, paint }: Look): string[] {
  const details = [
    ...problem.conditions.map(caption.conditionText),
    ...caption.fairyPiecesOf(problem).map((symbol) => caption.pieceText(symbol, problem, catalogue)),
    ...caption.attributeLines(problem.men),
    ...caption.demands(problem),
    ...caption.twinLines(problem),
  ];
  return [
    `${paint(caption.stipulationText(problem), 'bold')}  ${caption.pieceCount(problem.men)}`,
    ...details.map(printable),
  ];
}

function* compactLines(setting: Setting, play: Play, { catalogue, language }: Look): Generator<string> {
  for (const line of solutionLines(play, setting, { catalogue, language })) yield line && `  ${line}`;
}

/** The play, with the keys standing out and no run of blank lines. */
function* playLines(setting: Setting, play: Play, look: Look): Generator<string> {
  const { notation, language, paint } = look;
  let blank = true;
  for (const line of notation === 'compact' ? compactLines(setting, play, look) : popeyePlay(setting, play, language)) {
    if (line || !blank) yield line.startsWith('   1.') ? paint(line, line.includes(' !') ? 'key' : 'bold') : line;
    blank = !line;
  }
  if (!blank) yield '';
}

/** The board, the play, the faults and the verdict of one problem. */
export function* fullReport({ problem, verdict, searches }: Result, look: Look): Generator<string> {
  const { paint } = look;
  yield* heading(problem, paint);
  yield* terminalBoard(boardOf(problem, look.catalogue), captionOf(problem, look), paint);
  yield '';
  for (const [index, { setting, play }] of searches.entries()) {
    const judged = verdict.settings[index];
    if (searches.length > 1)
      yield `${paint(settingName(setting) || 'diagram', 'bold')} ${paint(printable(judged.summary), 'dim')}`;
    yield* playLines(setting, play, look);
    const findings = findingLines(judged, verdict, paint);
    if (findings.length > 0) yield* [...findings, ''];
  }
  yield* remarkLines(
    unassumed([...new Set([...(problem.remarks ?? []), ...verdict.remarks])], verdict.assumptions),
    paint,
  );
  yield* groundLines(verdict, paint);
  yield verdictText(verdict, paint);
}

/** The verdict, what it rests on and the faults, after the problem's place and name. */
export function briefReport(result: Result, paint: Paint): string[] {
  const { problem } = result;
  const name = [placeOf(problem), problem.credit.authors?.join(', '), caption.stipulationText(problem)];
  const [verdict, ...faults] = verdictLines(result, paint);
  return [`${printable(name.filter(Boolean).join('  '))}  ${verdict}`, ...faults];
}

/** `31 problems: 27 sound, 4 unsound as recorded`. */
export function tallyText(tally: StatusCounts, paint: Paint): string {
  const parts: [number, string, Style][] = [
    [tally.sound, 'sound', 'good'],
    [tally.unsoundAsRecorded, 'unsound as recorded', 'bold'],
    [tally.unsound, 'unsound', 'bad'],
    [tally.undecided, 'undecided', 'doubtful'],
    [tally.refused, 'refused', 'bad'],
  ];
  const shown = parts.filter(([count]) => count > 0).map(([count, name, style]) => paint(`${count} ${name}`, style));
  return `${counted(tally.total, 'problem')}: ${shown.join(', ')}`;
}
