import { builtIn } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { settingsOf } from '../../src/problem/twins.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { searchSetting } from '../../src/search/search.js';
import { PositionTable } from '../../src/search/table.js';

const table = new PositionTable(1 << 18);

const hasMove = (line: string) => /^\s+\d+\./.test(line);
const spaced = (line: string) => line.trim().replace(/\s+/g, ' ');

/** Popeye's solution text for one problem in its input language. */
export function solutionText(text: string, { catalogue = builtIn, ...options } = {}): string[] {
  const [{ problem, errors }] = readProblems(`BeginProblem\n${text}\nEndProblem`, { catalogue });
  if (errors) throw errors[0];
  const play = (setting) => [...popeyePlay(setting, searchSetting(setting, { catalogue, table, ...options }))];
  return settingsOf(problem).flatMap(play);
}

/** The lines of a solution that hold moves, sorted, each once and with single spaces. */
export const solve = (text: string): string[] => [...new Set(solutionText(text).filter(hasMove).map(spaced))].sort();

/** The same, but in battle play each line follows those under which it is indented. */
export function pathsIn(lines: readonly string[]): string[] {
  const above: { depth: number; path: string }[] = [];
  const paths = lines.filter(hasMove).map((line) => {
    const depth = line.indexOf('.');
    while (above.length > 0 && above.at(-1).depth >= depth) above.pop();
    const path = (above.length > 0 ? `${above.at(-1).path} ` : '') + spaced(line);
    above.push({ depth, path });
    return path;
  });
  return [...new Set(paths)].sort();
}

/** The play under a condition, where kings may be left out. Keys lose their `!`, and the first move its number. */
export function play(condition: string, men: string, stipulation = '~1', options = ''): string[] {
  const text = `stipulation ${stipulation} ${condition && `condition ${condition}`} pieces ${men} option NoWk NoBk ${options}`;
  return solve(text).map((line) => line.replace(/^1\.+| !$/g, ''));
}

/** White's captures. */
export const captures = (condition: string, men: string, options = ''): string[] =>
  play(condition, men, '~1', options).filter((move) => move.includes('*'));

/** White's moves from one square. */
export const movesFrom = (square: string, condition: string, men: string): string[] =>
  play(condition, men).filter((move) => move.match(/[a-h][1-8]/)?.[0] === square);
