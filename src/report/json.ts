import { makeSquare } from '../board/square.js';
import { makeLongMove } from '../notation/write-move.js';
import type { InputError } from '../problem/error.js';
import type { PlacedMan } from '../problem/man.js';
import type { Move } from '../problem/move.js';
import type { Branch, Play, Sequel } from '../problem/play.js';
import type { Diagram, Setting } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import type { Finding, SettingVerdict } from '../verdict/verdict.js';
import { isRefusal, type Outcome } from './outcome.js';

/** It rises when a field goes or changes its meaning, and not when one is added. */
export const JSON_VERSION = 1;

const manJson = (man: PlacedMan) => ({ ...man, square: makeSquare(man.square) });

const diagramJson = ({ stipulation, conditions, men, start }: Diagram) => ({
  stipulation: makeStipulation(stipulation),
  conditions,
  men: men.map(manJson),
  start: start && { men: start.men.map(manJson), imitators: start.imitators?.map(makeSquare) },
});

const lineJson = (line: readonly Move[]) => line.map((move) => makeLongMove(move));
const findingJson = ({ line, ...finding }: Finding) => ({ ...finding, line: lineJson(line) });
export const errorJson = ({ message, location }: InputError) => ({ message, location });

/** An object's text without its closing brace, so that more fields can follow. */
const opened = (fields: object): string => JSON.stringify(fields).slice(0, -1);

function* listText<Item>(name: string, items: readonly Item[], textOf: (item: Item) => Iterable<string>) {
  yield `,"${name}":[`;
  for (const [index, item] of items.entries()) {
    if (index > 0) yield ',';
    yield* textOf(item);
  }
  yield ']';
}

function branchText(branch: Branch): Iterable<string> {
  const { move, goal } = branch;
  const [from, to] = [move.from, move.to].map(makeSquare);
  return sequelText({ move: makeLongMove(move), side: move.side, from, to, check: move.check, goal }, branch);
}

function* sequelText(fields: object, { zugzwang, threats, next, refutations }: Sequel): Generator<string> {
  yield opened(zugzwang ? { ...fields, zugzwang } : fields);
  if (threats?.length) yield* listText('threats', threats, branchText);
  yield* listText('next', next, branchText);
  if (refutations?.length) yield* listText('refutations', refutations, branchText);
  yield '}';
}

function* settingText(setting: Setting, play: Play, verdict: SettingVerdict): Generator<string> {
  const { faults, flaws, solutions, unlisted, exact, intended, ...summary } = verdict;
  yield opened({ ...summary, ...diagramJson(setting), intended: intended?.map(lineJson) });
  yield `,"solutionCount":${exact?.solutions ?? solutions},"unlisted":${exact?.unlisted ?? unlisted}`;
  for (const [name, findings] of Object.entries<readonly Finding[]>({ faults, flaws })) {
    yield* listText(name, findings, (finding) => [JSON.stringify(findingJson(finding))]);
  }
  for (const name of ['solutions', 'tries', 'setPlay'] as const) yield* listText(name, play[name], branchText);
  if (play.obligations) yield* listText('obligations', play.obligations, branchText);
  if (play.postKey) {
    yield ',"postKey":';
    yield* sequelText({ check: play.postKey.check }, play.postKey);
  }
  yield '}';
}

/** One problem's JSON, in pieces: the tree of a million solutions is never in memory. */
export function* outcomeJson(outcome: Outcome): Generator<string> {
  if (isRefusal(outcome)) {
    yield JSON.stringify({ status: 'refused', credit: outcome.credit ?? {}, errors: outcome.errors.map(errorJson) });
    return;
  }
  const { problem, searches } = outcome;
  const { settings, ...verdict } = outcome.verdict;
  const remarks = [...new Set([...(problem.remarks ?? []), ...verdict.remarks])];
  yield opened({ ...verdict, remarks, location: problem.location, credit: problem.credit, ...diagramJson(problem) });
  yield* listText('settings', [...searches.entries()], ([index, { setting, play }]) =>
    settingText(setting, play, settings[index]),
  );
  yield '}';
}
