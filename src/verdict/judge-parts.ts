import { lineShapeOf } from '../notation/line-shape.js';
import { makeLine } from '../notation/write-line.js';
import type { Slip, Step } from '../notation/written-play.js';
import type { Branch, Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { RetroPart } from '../retro/conventions.js';
import { checkClaims } from './check-claims.js';
import { choicesOf } from './choices.js';
import type { ClaimProvers } from './claim-prover.js';
import { stepsFor } from './duals.js';
import { countChoices } from './intended-tree.js';
import type { IntendedPlay } from './intention.js';
import { countsOf, exactCount, type JudgeOptions } from './judge.js';
import { isRefereed, type Judgement, judgeFully } from './judge-fully.js';
import type { Finding, SettingVerdict } from './verdict.js';

/** A part of partial retro-analysis, and its play. */
export interface PartSearch extends RetroPart {
  readonly play: Play;
}

type BranchList = readonly Branch[];

/** The play of all parts, with the moves that they share given once. */
export function mergedPlay(parts: readonly PartSearch[]): Play {
  const known = new Map<BranchList, Map<BranchList, BranchList>>();
  function merged(ours: BranchList, theirs: BranchList): BranchList {
    const pairs = known.get(ours) ?? new Map<BranchList, BranchList>();
    known.set(ours, pairs);
    const result = pairs.get(theirs) ?? [
      ...ours.map((branch) => {
        const [same] = stepsFor(branch, theirs);
        return same ? { ...branch, next: merged(branch.next, same.next) } : branch;
      }),
      ...theirs.filter((branch) => stepsFor(branch, ours).length === 0),
    ];
    pairs.set(theirs, result);
    return result;
  }
  const all = (name: 'solutions' | 'tries' | 'setPlay') => parts.map(({ play }) => play[name]).reduce(merged);
  const solutions = all('solutions');
  const tries = all('tries').filter((branch) => stepsFor(branch, solutions).length === 0);
  const { play } = parts.find((part) => part.play.stopped) ?? parts[0];
  return { ...play, total: undefined, solutions, tries, setPlay: all('setPlay') };
}

/** A game allows one capture en passant at most, so a text with two is read once for each. This joins the readings. */
export function mergedIntention(readings: readonly IntendedPlay[]): IntendedPlay {
  const byPlace = <Item extends Step | Slip>(items: Item[]) =>
    new Map(items.map((item) => [`${item.written?.at} ${'move' in item && item.move.code}`, item]));
  const all = (name: 'solutions' | 'tries' | 'cooks') => [...byPlace(readings.flatMap((one) => one[name])).values()];
  const [solutions, tries, cooks] = [all('solutions'), all('tries'), all('cooks')];
  const played = new Set([...solutions, ...tries, ...cooks].map(({ written }) => written?.at));
  const slips = readings
    .flatMap(({ slips }) => slips)
    .filter(({ line, written }) => line.length > 0 || !played.has(written.at));
  return { ...readings[0], solutions, tries, cooks, slips: [...byPlace(slips).values()] };
}

/** The author's lines that were found in some play, or that were not. */
function linesFound(steps: readonly Step[], found: BranchList, wanted: boolean): Step[] {
  return steps.flatMap((step) => {
    const same = stepsFor(step, found);
    if (step.next.length === 0 || same.length === 0) return same.length > 0 === wanted ? step : [];
    const next = linesFound(
      step.next,
      same.flatMap(({ next }) => next),
      wanted,
    );
    return next.length > 0 ? { ...step, next } : [];
  });
}

/** What the author means for one part. What holds in no part is laid to the first. */
function shareOf(given: IntendedPlay, { setting, play }: PartSearch, whole: Play, isFirst: boolean): IntendedPlay {
  const pick = (steps: readonly Step[], found: BranchList, wanted: boolean) =>
    lineShapeOf(setting).kind === 'battle'
      ? steps.filter((key) => stepsFor(key, found).length > 0 === wanted)
      : linesFound(steps, found, wanted);
  const share = (steps: readonly Step[]) => [
    ...pick(steps, play.solutions, true),
    ...(isFirst ? pick(steps, whole.solutions, false) : []),
  ];
  const [declared, ...rest] = given.branching ?? [];
  const isTotal = declared === whole.solutions.length;
  return {
    ...given,
    solutions: share(given.solutions),
    cooks: share(given.cooks),
    ...(isTotal && { branching: [Math.max(1, play.solutions.length), ...rest] }),
    ...(!isFirst && { slips: [], unread: [] }),
  };
}

/** A try, or set play, need hold in one part only. */
function withSideLines(given: IntendedPlay, parts: readonly PartSearch[], claimProvers: ClaimProvers): IntendedPlay {
  if (!parts.every(({ setting, play }) => isRefereed(setting, play))) return given;
  const checked = parts.map(({ setting, play }) =>
    checkClaims(setting, play, { ...given, solutions: [], slips: [] }, claimProvers.next(setting)),
  );
  // Of a try that is untrue in every part, the slip that lies deepest tells most.
  const slips = checked.flatMap((one) => one.slips).sort((a, b) => a.line.length - b.line.length);
  const openingOf = ({ line }: Slip) => line[0].move.code;
  const isCommon = (slip: Slip) =>
    checked.every((one) => one.slips.some((other) => openingOf(other) === openingOf(slip)));
  const untrue = new Map(slips.filter(isCommon).map((slip) => [openingOf(slip), slip])).values();
  return { ...given, tries: [], setPlay: [], slips: [...given.slips, ...untrue], unchecked: checked[0].unchecked };
}

/** A finding of some parts only says of which. */
function findingsOf<Found extends Finding>(
  lists: readonly (readonly Found[])[],
  parts: readonly PartSearch[],
): Found[] {
  const isCommon = ({ message }: Found) => lists.every((list) => list.some((other) => other.message === message));
  return lists.flatMap((list, index) =>
    list.flatMap((finding) => {
      if (isCommon(finding)) return index === 0 ? finding : [];
      const isOfText = finding.kind === 'unread' || finding.location !== undefined;
      return isOfText ? finding : { ...finding, message: `If ${parts[index].premise}: ${finding.message}` };
    }),
  );
}

function assumptionOf(parts: readonly PartSearch[], verdicts: readonly SettingVerdict[]): string {
  const cases = parts.map(({ setting, premise }, index) => {
    const { intended, solutions, summary } = verdicts[index];
    const lines = intended.map((line) =>
      makeLine(
        lineShapeOf(setting),
        line.map((move) => ({ move })),
      ),
    );
    return `If ${premise}: ${solutions > 0 && lines.length > 0 ? lines.join(' and ') : summary}.`.replace(/\.\.$/, '.');
  });
  return `Rights exclude each other, so by partial retro-analysis each case is a part of the solution. ${cases.join(' ')}`;
}

/** Judges each part of partial retro-analysis by itself. The worst gives the setting's verdict. */
export function judgeInParts(
  setting: Setting,
  play: Play,
  parts: readonly PartSearch[],
  given: IntendedPlay,
  options: JudgeOptions,
  claimProvers: ClaimProvers,
): Judgement {
  const common = withSideLines(given, parts, claimProvers);
  const verdicts = parts.map(
    (part, index) =>
      judgeFully(part.setting, part.play, shareOf(common, part, play, index === 0), options, claimProvers).verdict,
  );
  const having = (status: string) => verdicts.find((verdict) => verdict.status === status);
  const worst =
    having('unsound') ?? having('undecided') ?? verdicts.find(({ intention }) => intention === 'none') ?? verdicts[0];
  const sum = (count: (verdict: SettingVerdict) => number) => verdicts.reduce((total, one) => total + count(one), 0);
  const flaws = findingsOf(
    verdicts.map(({ flaws }) => flaws),
    parts,
  );
  const shape = lineShapeOf(setting);
  const solutions =
    shape.kind === 'battle' ? BigInt(play.solutions.length) : countChoices(choicesOf(play.solutions, shape));
  const intended = new Map(
    verdicts.flatMap((one) => one.intended).map((line) => [line.map(({ code }) => code).join(), line]),
  );
  const verdict: SettingVerdict = {
    ...worst,
    ...(verdicts.find(({ stopped }) => stopped) && { stopped: play.stopped }),
    ...countsOf(
      solutions,
      verdicts.reduce((total, one) => total + exactCount(one, 'unlisted'), 0n),
    ),
    intended: [...intended.values()],
    faults: findingsOf(
      verdicts.map(({ faults }) => faults),
      parts,
    ),
    flaws,
    flawCount: flaws.length + sum((one) => one.flawCount - one.flaws.length),
    asRecorded: worst.asRecorded && verdicts.every(({ status, asRecorded }) => status === 'sound' || asRecorded),
    unchecked: (common.unchecked ?? 0) + sum(({ unchecked }) => unchecked),
  };
  return { verdict, intended: given, assumptions: [assumptionOf(parts, verdicts)] };
}
