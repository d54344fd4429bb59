import { InputError } from '../../problem/error.js';
import type { Problem, Setting } from '../../problem/problem.js';
import { turnsOf } from '../../problem/turns.js';
import { settingsOf } from '../../problem/twins.js';
import { vocabularyOf } from '../popeye/vocabulary.js';
import type { WriteOptions } from '../popeye/write.js';
import { quoted } from '../source.js';
import { makeComments, makeTags } from '../tags.js';
import { makeFields } from './fen.js';

/** A setting for each twin. The halves of a duplex share one, with the option. */
export function twinsOf(problem: Problem): Setting[] {
  return settingsOf(problem).filter(({ swapped, options }) => !(swapped && options.duplex));
}

/** The moves in which the side to move mates, or if below 0 is mated, where the stipulation says no more than that. */
export function mateIn(setting: Setting): number | undefined {
  const { goal, exact } = setting.stipulation;
  const { isSeries, reacher, leader, starter, moves } = turnsOf(setting);
  if (isSeries || reacher !== leader || exact || goal.name !== 'mate' || setting.options.duplex) return undefined;
  return starter === leader ? moves : 1 - moves;
}

/** A line for each twin. */
export function makeFens(problem: Problem): string {
  const [unread] = problem.unread ?? [];
  if (unread) throw new InputError(`FEN cannot hold the line ${quoted(unread.text)}, which was not read`);
  return twinsOf(problem)
    .map((setting) => `${makeFields(setting)} 0 1\n`)
    .join('');
}

/** `c0` to `c9`. An opcode may stand only once in a record, so further comments share one of our own. */
const COMMENT_OPCODES = 10;

const makeOperation = (code: string, operands: readonly string[]): string =>
  operands.length > 0 ? ` ${code} ${operands.map((text) => `"${text.replace(/["\\]/g, '\\$&')}"`).join(' ')};` : '';

/** A record for each twin. A position from a game needs no more than `dm`. */
export function makeEpd(problem: Problem, { catalogue }: WriteOptions): string {
  const vocabulary = vocabularyOf('english', catalogue);
  const records = twinsOf(problem).map((setting) => {
    const mate = mateIn(setting);
    const asGame = !!mate && !!setting.options.rightsGiven;
    const comments = makeComments(problem, solutionOfTwin(problem, setting), vocabulary, asGame);
    const tags = makeTags(problem, setting, vocabulary, asGame);
    const operations = [
      ...tags.map(([name, value]) => makeOperation(name === 'Title' ? 'id' : name, [value])),
      ...comments.slice(0, COMMENT_OPCODES).map((comment, index) => makeOperation(`c${index}`, [comment])),
      makeOperation('Notes', comments.slice(COMMENT_OPCODES)),
    ];
    return `${makeFields(setting)}${mate ? (mate > 0 ? ` dm ${mate};` : ` bm #${mate};`) : ''}${operations.join('')}\n`;
  });
  return records.join('');
}

/** The part of the solution under a twin's letter. */
export function solutionOfTwin({ intention: { solution = '' } }: Problem, { letter }: Setting): string | undefined {
  if (!letter) return solution;
  const [first, ...parts] = solution.split(/(?<!\S)\+?\(?([a-z])\)/i);
  const own = parts.filter((_, index) => index % 2 === 1 && parts[index - 1].toLowerCase() === letter);
  // What stands between a letter and the first move only repeats the twin.
  const play = own.map((part) => part.replace(/^[^\n]*?(?=\n|(?<!\S)1\s?[.…-])/, ''));
  return (
    [letter === 'a' ? first : '', ...play]
      .filter((part) => part.trim())
      .join('\n')
      .replace(/^\s*\n/, '')
      .trimEnd() || undefined
  );
}
