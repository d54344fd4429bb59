import type { Argv } from 'yargs';
import { InputError } from '../problem/error.js';
import { notify } from './output.js';

// Left to itself, yargs drops a lone `-` and all after `--`, stops at a last word `help`, and gives a list for an option that is repeated.

/** Marks a word that is a value whatever it looks like. No argument can hold this character. */
const LITERAL = '\0';
/** Each of these says what the problem is, or which file is meant, so a second one cannot be a change of mind. */
const ONLY_ONCE = ['fen', 'stipulation', 'solutions', 'intended', 'moves', 'rules', 'out'];
/** yargs would take these for options too, and then put the positional words in their place. */
const POSITIONAL = /^--(?:no-)?(?:paths|folder|name)(?:=|$)/;

const withoutMarks = (text: string): string => text.replaceAll(LITERAL, '');

export const refusal = (cause: string) => new InputError(`fairymate: ${withoutMarks(cause)} (see --help)`);

/** The words of a command line, as yargs is to get them. */
export function markLiterals(words: readonly string[]): string[] {
  if (words[0] === '--') return markLiterals(words.slice(1));
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  return words.flatMap((word, index) => {
    if (index === end) return [];
    if (index < end && POSITIONAL.test(word)) throw refusal(`Unknown argument: ${word}`);
    const isValue = index > end || ['-', ''].includes(word) || (word === 'help' && index > 1);
    return isValue ? LITERAL + word : word;
  });
}

/** What yargs knows of the command at hand. Its types leave this method out. */
interface Declared {
  getOptions(): Record<'array' | 'boolean', string[]> & Record<'key' | 'alias', Record<string, string[]>>;
}

function oneOf(name: string, values: readonly unknown[]): unknown {
  if (new Set(values).size > 1) {
    if (ONLY_ONCE.includes(name)) throw refusal(`--${name} is given more than once`);
    notify(`fairymate: --${name} is given more than once; the last counts`);
  }
  return values.at(-1);
}

/** Sees to it that every word of the command line is used or refused, in every command. */
export function keepingAll<Known>(program: Argv<Known>, words: readonly string[]): Argv<Known> {
  return program.parserConfiguration({ 'dot-notation': false }).middleware((args: Record<string, unknown>) => {
    const { key, alias, array, boolean } = (program as unknown as Declared).getOptions();
    for (const name of Object.keys(key)) {
      if (args[name] === undefined) continue;
      const values = [args[name]].flat().map((value) => (typeof value === 'string' ? withoutMarks(value) : value));
      if (boolean.includes(name)) {
        const valued = new RegExp(`^--?(?:${[name, ...(alias[name] ?? [])].join('|')})=(?!true$|false$)`);
        if (words.some((word) => valued.test(word))) throw refusal(`--${name} takes no value`);
        continue;
      }
      if (values.includes(false) && name !== 'checkpoint') throw refusal(`Unknown argument: no-${name}`);
      if (values.includes('-') && !array.includes(name)) throw refusal(`--${name} needs a value other than -`);
      const value = array.includes(name) ? values : oneOf(name, values);
      for (const spelling of [name, ...(alias[name] ?? [])]) args[spelling] = value;
    }
  }, true);
}
