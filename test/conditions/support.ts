import { createHash } from 'node:crypto';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { settingsOf } from '../../src/problem/twins.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { searchSetting } from '../../src/search/search.js';
import { PositionTable } from '../../src/search/table.js';

const table = new PositionTable(1 << 18);

/** The lines of Popeye's solution text that hold moves, sorted, each once and with single spaces. */
export function movesIn(lines: readonly string[]): string[] {
  const moves = lines.filter((line) => /^\s+\d+\./.test(line)).map((line) => line.trim().replace(/\s+/g, ' '));
  return [...new Set(moves)].sort();
}

/** Solves one problem in Popeye's input language. */
export function solve(text: string): string[] {
  const [{ problem, errors }] = readProblems(`BeginProblem\n${text}\nEndProblem`, { catalogue });
  if (errors) throw errors[0];
  const play = (setting) => [...popeyePlay(setting, searchSetting(setting, { catalogue, table }))];
  return movesIn(settingsOf(problem).flatMap(play));
}

/** A short answer in full; a long one as its number of lines and a digest. */
export function summaryOf(lines: readonly string[]): string {
  if (lines.length <= 6) return lines.join(' / ');
  return `${lines.length} lines, ${createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 12)}`;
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
