import { lineShapeOf } from '../notation/line-shape.js';
import { type LineMove, makeLine, makeMoveOf } from '../notation/write-line.js';
import type { Move } from '../problem/move.js';
import type { Branch } from '../problem/play.js';
import { turnsOf } from '../problem/turns.js';
import { counted } from '../problem/wording.js';
import { settingName } from '../report/text.js';
import { exactCount } from '../verdict/judge.js';
import type { Finding, SettingVerdict } from '../verdict/verdict.js';
import type { SettingSearch } from '../verdict/verify.js';

const MAX_FINDINGS = 4;
const EXTRA_LINES: Partial<Record<Finding['kind'], string>> = {
  shortSolution: 'Short solution',
  cook: 'Cook',
  dual: 'Dual',
  majorDual: 'Major dual',
  promotionDual: 'Promotion dual',
};
const FAILURES: readonly Finding['kind'][] = ['intentionFails', 'wrongLine', 'unread'];

/** The ends of a line in some play. A move stands once for each length at which it solves. */
function endsOf(line: readonly Move[], branches: readonly Branch[]): Branch[] {
  const isMove = (one: Move, other: Move) => one.code === other.code && one.side === other.side;
  const own = branches.filter(({ move }) => isMove(move, line[0]));
  if (line.length === 1) return own;
  return endsOf(
    line.slice(1),
    own.flatMap(({ next, threats = [], refutations = [] }) => [...next, ...threats, ...refutations]),
  );
}

/** A finding has bare moves, so the play is asked whether the last of them reaches the goal. */
function withGoal(line: readonly Move[], { play, intended }: SettingSearch): LineMove[] {
  const roots = [play, intended].flatMap(({ solutions, tries, setPlay }) => [...solutions, ...tries, ...setPlay]);
  const goal = line.length > 0 ? endsOf(line, roots).find((end) => end.goal)?.goal : undefined;
  return line.map((move, index) => ({ move, goal: index === line.length - 1 ? goal : undefined }));
}

/** A finding's own message may quote the composer, so this writes its moves anew. */
function findingText({ kind, line: moves, leavesAt = moves.length }: Finding, search: SettingSearch): string {
  const shape = lineShapeOf(search.setting);
  const line = withGoal(moves, search);
  if (EXTRA_LINES[kind]) return `${EXTRA_LINES[kind]}: ${makeLine(shape, line)}`;
  const isKey = kind === 'intentionFails' && !turnsOf(search.setting).isCooperative;
  if (isKey && line.length === 2)
    return `The author's key ${makeMoveOf(shape, line, 0)} fails: ${makeMoveOf(shape, line, 1)} refutes it.`;
  const fault = kind === 'unread' ? 'cannot be read' : 'is false';
  if (leavesAt < line.length) {
    const before = leavesAt > 0 ? `, after ${makeLine(shape, line.slice(0, leavesAt))}` : '';
    return `The author's play ${kind === 'unread' ? 'is in doubt' : 'fails'} at ${makeMoveOf(shape, line, leavesAt)}${before}.`;
  }
  if (line.length > 0) return `The author's line is cut after ${makeLine(shape, line)}, as its next move ${fault}.`;
  return isKey
    ? "The author's key cannot be played."
    : `A line of the author's is left out, as it ${fault} from its start.`;
}

/** What is wrong with one setting, in words that quote nobody. All that is not listed is counted. */
export function notesOn(search: SettingSearch, verdict: SettingVerdict): string[] {
  const findings = [...verdict.faults, ...verdict.flaws];
  const groups = [
    findings.filter(({ kind }) => FAILURES.includes(kind)),
    findings.filter(({ kind }) => EXTRA_LINES[kind]),
  ];
  const listed = groups.flatMap((group) => group.slice(0, MAX_FINDINGS));
  const counts = verdict.faults.filter(({ kind }) => kind === 'wrongCount').length;
  const more =
    BigInt(groups.flat().length - listed.length) +
    (groups[1].length > MAX_FINDINGS ? exactCount(verdict, 'unlisted') : 0n);
  const isFound = search.intended.solutions.length === 0 && search.play.solutions.length > 0;
  const notes = [
    ...new Set(listed.map((finding) => findingText(finding, search))),
    more > 0 && `${counted(more, 'more finding')} not listed.`,
    counts > 0 && 'It has fewer solutions than its author declares.',
    isFound &&
      `fairymate found ${counted(exactCount(verdict, 'solutions'), turnsOf(search.setting).isCooperative ? 'solution' : 'key')}; any play above is its own.`,
  ];
  return notes.flatMap((note) => (note ? `${settingName(search.setting)} ${note}`.trim() : []));
}
