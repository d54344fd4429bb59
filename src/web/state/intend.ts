import { builtIn as catalogue } from '../../catalogue.js';
import { transpositionId } from '../../notation/line-id.js';
import type { PlayedLine } from '../../notation/write-line.js';
import type { Problem } from '../../problem/problem.js';
import { turnsOf } from '../../problem/turns.js';
import type { SettingSearch } from '../../verdict/verify.js';
import { holding, restated } from '../../workshop/restate.js';
import { SolutionText } from '../../workshop/solution-text.js';
import type { Row } from './rows.js';

const transposes = (a: PlayedLine, b: PlayedLine): boolean => transpositionId(a) === transpositionId(b);

/**
 * Takes a row's line into the intention, or drops it. A new line displaces those that fail, and those beside which it
 * would be a cook or a dual. A declared number decides that by itself: it keeps the lines that stand first.
 */
export function intend(problem: Problem, searches: readonly SettingSearch[], { setting, line, offer }: Row): Problem {
  const { intention } = problem;
  const settings = searches.map((search) => search.setting);
  const index = settings.indexOf(setting);
  const text = new SolutionText(intention.solution ?? '', { problem, settings, catalogue });
  const isRival = (other: PlayedLine) =>
    !turnsOf(setting).isCooperative || other[0].move.code === line[0].move.code || transposes(other, line);
  const leads = intention.count !== undefined;
  const rivals = leads ? [] : holding(text.plays[index], setting).filter(isRival);
  const change = offer === 'drop' ? { dropped: [line] } : { dropped: rivals, added: line, leads };
  const solution = restated(text, { index, ...change }) || undefined;
  return { ...problem, intention: { ...intention, solution, solutionLocation: undefined } };
}
