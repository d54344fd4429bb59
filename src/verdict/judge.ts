import { lineShapeOf, makeNumber } from '../notation/line-shape.js';
import { isFailure, type Slip, type SolutionPart } from '../notation/written-play.js';
import { narrowingOptions } from '../problem/narrowing.js';
import { countLines, isComplete, type Play, type StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { counted } from '../problem/wording.js';
import { type Comparison, Findings } from './findings.js';
import { type IntendedPlay, inQuotes } from './intention.js';
import { judgeBattle } from './judge-battle.js';
import { judgeHelp } from './judge-help.js';
import { EXTRA_LINES, excusedBy } from './record.js';
import type { Fault, FaultKind, IntentionSource, SettingVerdict } from './verdict.js';

export interface JudgeOptions {
  /** Search to the end and list every fault, though the verdict is settled sooner. */
  readonly all?: boolean;
  /** How many findings of one kind the memory holds. */
  readonly mostListed?: number;
  /** A choice of queen or rook, or of queen or bishop, on the last move is a fault and not a flaw. */
  readonly strictPromotions?: boolean;
}

const SUMMARIES: Record<FaultKind, string> = {
  noSolution: 'no solution',
  shortSolution: 'short solution',
  intentionFails: "author's solution fails",
  cook: 'cooked',
  dual: 'dual',
  wrongCount: 'fewer solutions than declared',
};

const STOPS: Record<StopReason, string> = {
  time: 'out of time',
  memory: 'out of memory',
  counted: 'too many solutions to compare',
  cancelled: 'cancelled',
  maxSolutions: 'stopped by MaxSolutions',
  shortSolution: 'stopped by StopOnShortSolutions',
  settled: 'stopped early',
  narrowed: 'narrowed by an option',
};

const PARTS: Record<SolutionPart, string> = {
  solution: 'line',
  try: 'try',
  setPlay: 'set play',
  cook: 'claimed cook',
  doubtful: 'line',
};

/** How many cooks a search finds before it may stop, and how many lines if the intention is unknown. */
const COOKS_TO_SHOW = 5;
const LINES_TO_COUNT = 100;

/** The number of lines or keys after which the verdict is likely to be settled. */
export function enoughFor(setting: Setting, { solutions, branching }: IntendedPlay): number {
  if (!turnsOf(setting).isCooperative) return (branching?.[0] ?? 1) + COOKS_TO_SHOW;
  if (branching) return branching.reduce((product, count) => product * count) + COOKS_TO_SHOW;
  return solutions.length > 0 ? countLines(solutions) + COOKS_TO_SHOW : LINES_TO_COUNT;
}

/** Whether a slip touches what the verdict rests on: the key, or a line of help or series play. */
function isVital({ kind, part, turn }: Slip, { shape }: Findings, { declaresSetPlay }: IntendedPlay): boolean {
  if (kind === 'untrue') return false;
  if (shape.kind === 'battle') return part === 'solution' && turn === shape.first;
  return part === 'solution' || (part === 'setPlay' && declaresSetPlay);
}

function reportSlip(slip: Slip, vital: boolean, findings: Findings): void {
  const { kind, part, written, turn, line, index, reason } = slip;
  const details = { line, leavesAt: index, at: written.at };
  const number = makeNumber(findings.shape, Math.max(0, turn));
  const after = index > 0 ? ` after ${findings.line(line.slice(0, index))}` : '';
  const place = `${number}${written.text.replace(/\s+/g, ' ').slice(0, 60)}${after}`;
  if (kind === 'unread')
    findings.add('unread', `${inQuotes(written.text)}${after} cannot be read: ${reason}.`, details);
  else if (kind === 'misnote') findings.add('wrongLine', `The author writes ${place}, but ${reason}.`, details);
  else if (kind === 'secondRefutation') {
    findings.add('minorDual', `Minor dual: the try ${place} is also refuted by 1...${reason}.`, details);
  } else if (kind === 'fails' || kind === 'untrue') {
    const isBattle = findings.shape.kind === 'battle';
    const isThreat = isBattle && turn % 2 === 0 && line[index - 1]?.move.side === findings.shape.numbered;
    const name = vital && isBattle ? 'key' : isThreat ? 'threat' : PARTS[part];
    findings.add(vital ? 'intentionFails' : 'wrongLine', `The author's ${name} fails at ${place}: ${reason}.`, details);
  } else if (vital && findings.of('dual').length === 0 && line.at(-1)?.goal && findings.shape.ending !== 'reflex') {
    findings.add('dual', `Dual: ${findings.line(line)} takes a second path to ${number}${written.text}.`, details);
  }
}

function compare(setting: Setting, play: Play, intention: IntendedPlay, findings: Findings, options: JudgeOptions) {
  if (play.postKey) return judgePostKey(play.postKey, findings);
  if (play.solutions.length === 0 && !play.stopped) findings.add('noSolution', 'There is no solution.');
  return turnsOf(setting).isCooperative
    ? judgeHelp(setting, play, intention, findings, options.strictPromotions ?? false)
    : judgeBattle(setting, play, intention, findings);
}

function judgePostKey({ refutations = [] }: NonNullable<Play['postKey']>, findings: Findings): Comparison {
  for (const refutation of refutations) {
    findings.add('intentionFails', `The key fails: ${findings.move([refutation])} refutes it.`, { line: [refutation] });
  }
  return { solutions: 0n, intended: [] };
}

/** Why a setting with no fault is still not proved sound. */
function doubtOf(play: Play, { solutions, unknown, doubt }: Comparison, isUnread: boolean): string | undefined {
  if (isUnread) return "author's solution not understood";
  if (unknown) return `${isComplete(play) ? '' : 'at least '}${counted(solutions, 'solution')}, intention unknown`;
  if (play.stopped) return `${isComplete(play) ? '' : 'search incomplete: '}${STOPS[play.stopped]}`;
  return play.postKey ? 'only the play after the key was searched' : doubt;
}

/** Whether the file records each fault that was found, and each that the rest of a stopped search might find. */
function recordOf(play: Play, { pending = [] }: Comparison, { keywords }: IntendedPlay, findings: Findings) {
  const kinds = findings.faults.map(({ kind }) => kind);
  const excused = excusedBy(keywords, kinds);
  const soFar = kinds.length > 0 && kinds.every((kind) => excused.includes(kind) || !findings.unclaimed.has(kind));
  const unseen = play.stopped ? [...EXTRA_LINES, ...pending] : [];
  return { soFar, asRecorded: soFar && unseen.every((kind) => excused.includes(kind)) };
}

/** The counts of a setting's verdict. */
export function countsOf(
  solutions: bigint,
  unlisted: bigint,
): Pick<SettingVerdict, 'solutions' | 'unlisted' | 'exact'> {
  const isRounded = solutions > Number.MAX_SAFE_INTEGER || unlisted > Number.MAX_SAFE_INTEGER;
  const exact = { solutions: String(solutions), unlisted: String(unlisted) };
  return { solutions: Number(solutions), unlisted: Number(unlisted), ...(isRounded && { exact }) };
}

export const exactCount = (verdict: SettingVerdict, name: 'solutions' | 'unlisted'): bigint =>
  BigInt(verdict.exact?.[name] ?? verdict[name]);

function summaryOf(faults: readonly Fault[]): string {
  const kinds = new Set(faults.map(({ kind }) => kind));
  // A short solution brings longer ones with it, and where there is none the author's fails as a matter of course.
  const [gravest] = kinds;
  const shown = gravest === 'noSolution' || gravest === 'shortSolution' ? [gravest] : [...kinds];
  return shown.flatMap((kind) => (kind === 'dual' && kinds.has('cook') ? [] : SUMMARIES[kind])).join(', ');
}

/**
 * Judges what a search found in one setting, by what the author intends there. It is `settled` if no more of the
 * search could change the verdict. Several lines of unknown intention stay undecided.
 */
export function judge(
  setting: Setting,
  play: Play,
  intention: IntendedPlay,
  options: JudgeOptions = {},
): { verdict: SettingVerdict; settled: boolean } {
  const findings = new Findings(lineShapeOf(setting), intention.origin, options.all ?? false, options.mostListed);
  const vital = intention.slips.filter((slip) => isVital(slip, findings, intention));
  const isUnread = intention.unread.length > 0 || vital.some(({ kind }) => kind === 'unread');
  // What is left of a solution that is partly unread may lack lines, so it convicts no other line.
  const trusted = isUnread && findings.shape.kind !== 'battle' ? { ...intention, solutions: [] } : intention;
  const comparison = compare(setting, play, trusted, findings, options);
  for (const { message, at } of intention.unread) findings.add('unread', message, { at });
  for (const slip of intention.slips) reportSlip(slip, isVital(slip, findings, intention), findings);

  const { faults, flaws, unlisted, flawCount, remarks } = findings;
  const doubt = doubtOf(play, comparison, isUnread) ?? intention.doubt;
  const { soFar, asRecorded } = recordOf(play, comparison, intention, findings);
  const isWritten = intention.solutions.length > 0 || vital.length > 0;
  const holds = !intention.slips.some((slip) => isFailure(slip) && slip.part === 'solution');
  const source: IntentionSource = isWritten && !isUnread ? 'solution' : intention.branching ? 'count' : 'none';
  if (play.stopped === 'settled' && (faults.length > 0 || comparison.unknown)) {
    remarks.push('The search stopped once the verdict was settled, so there may be more solutions.');
  } else if (play.stopped === 'counted') {
    remarks.push('There are too many solutions to keep: the first were judged, and all were counted.');
  } else if (play.stopped) {
    remarks.push(`The search is incomplete: ${STOPS[play.stopped]}.`);
    if (isWritten && holds) remarks.push("The author's lines hold on replay.");
  }
  const narrowing = narrowingOptions(setting).join(' and ');
  if (narrowing) remarks.push(`Under ${narrowing} a search can show a cook, but cannot prove that there is none.`);
  if (soFar && !asRecorded) remarks.push('The faults found so far are recorded, but there may be others.');
  const verdict: SettingVerdict = {
    ...(setting.letter && { letter: setting.letter }),
    swapped: setting.swapped,
    status: faults.length > 0 ? 'unsound' : doubt ? 'undecided' : 'sound',
    summary: faults.length > 0 ? summaryOf(faults) : (doubt ?? 'sound'),
    ...(!isComplete(play) && { stopped: play.stopped }),
    ...countsOf(comparison.solutions, unlisted),
    intention: source,
    ...(isWritten && { replay: holds ? 'holds' : 'fails' }),
    intended: comparison.intended.map((line) => line.map(({ move }) => move)),
    faults,
    flaws,
    flawCount,
    asRecorded,
    unchecked: intention.unchecked ?? 0,
    remarks,
  };
  const settled = faults.length > 0 ? soFar === asRecorded : source === 'none' && comparison.solutions > 1;
  return { verdict, settled };
}
