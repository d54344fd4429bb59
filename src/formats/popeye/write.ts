import type { Language } from '../../notation/letters.js';
import { namesImitators } from '../../problem/condition-squares.js';
import type { ConditionUse, Credit, Diagram, Problem } from '../../problem/problem.js';
import { makeStipulation } from '../../problem/stipulation.js';
import type { Catalogue } from '../../rules/condition.js';
import { startOf } from '../../rules/start.js';
import { makeSource } from '../credit.js';
import { makeNotes } from '../notes.js';
import { languageOf } from './language.js';
import { makeCondition, makeMen, makeOptions, makeTwin } from './phrases.js';
import { type Vocabulary, vocabularyOf } from './vocabulary.js';

export interface WriteOptions {
  readonly catalogue: Catalogue;
  /** Of Popeye's words. English unless given. */
  readonly language?: Language;
}

/** Popeye stops at a line of more than 255 bytes. */
const LINE_BYTES = 220;

/** Cuts a text into lines that Popeye takes, at spaces where it can. No line break lets text pass for a command. */
function shortLines(text: string): string[] {
  return text.split(/\r\n|[\r\n]/).flatMap((line) => {
    const widest = /[\u0800-\uffff]/.test(line) ? 3 : /[^ -~]/.test(line) ? 2 : 1;
    if (new TextEncoder().encode(line).length <= LINE_BYTES) return [line];
    const width = Math.floor(LINE_BYTES / (widest + 1));
    const parts = line.match(new RegExp(`.{1,${width}}(?:\\s|$)|.{${width}}`, 'gsu')) ?? [];
    return parts.map((part) => part.trimEnd());
  });
}

const linesUnder = (command: string, lines: readonly string[], { commands }: Vocabulary): string[] =>
  lines.map((line) => `${commands.spell(command)} ${line}\n`);

function creditLines(problem: Parameters<typeof makeNotes>[0], vocabulary: Vocabulary): string[] {
  const { authors = [], source = {}, award = '', title = '' } = problem.credit;
  const text = (command: string, ...texts: string[]) =>
    linesUnder(command, texts.flatMap(shortLines).filter(Boolean), vocabulary);
  return [
    ...text('Author', ...authors),
    ...text('Origin', makeSource(source)),
    ...text('Award', award),
    ...text('Title', title),
    ...linesUnder('Remark', makeNotes(problem, shortLines).filter(Boolean), vocabulary),
  ];
}

/** The commands of an entry that holds a credit and no problem. Popeye complains of it, and goes on. */
export function makeCreditCommands(credit: Credit, { catalogue, language = 'english' }: WriteOptions): string {
  return creditLines({ credit, intention: {} }, vocabularyOf(language, catalogue)).join('');
}

/** The commands of an entry that was not read, if they are in the file's language. Popeye may well solve it. */
export function keepCommands(text: string, { catalogue, language = 'english' }: WriteOptions): string | undefined {
  return languageOf(text, catalogue) === language ? `${text.trim()}\n` : undefined;
}

/** The commands of one problem, without begin and end words. */
export function makeCommands(problem: Problem, { catalogue, language = 'english' }: WriteOptions): string {
  const { men, ownPieces = [], twins, zeroposition } = problem;
  const vocabulary = vocabularyOf(language, catalogue, ownPieces);
  const under = (command: string, lines: readonly string[]) => linesUnder(command, lines, vocabulary);
  const position = (diagram: Diagram) => under('Pieces', makeMen(diagram.men, vocabulary));
  const rules = (uses: readonly ConditionUse[]) =>
    under(
      'Condition',
      uses.map((use) => makeCondition(use, vocabulary)),
    );
  const stipulation = under('Stipulation', [makeStipulation(problem.stipulation)]);
  // What stands before this stipulation is position A, and Popeye takes holes only there.
  const start = problem.stipulation.goal.name === 'positionB' ? startOf(problem, catalogue) : undefined;
  const options = makeOptions(problem.options, men, vocabulary);
  const optionLine = options.join(' ');
  const twinLines = twins.map((twin) => makeTwin(twin, vocabulary));
  return [
    ...creditLines(problem, vocabulary),
    ...under(
      'DefinePiece',
      ownPieces.map(({ symbol, definition }) => `${symbol} ${definition.replace(/\s+/g, ' ')}`),
    ),
    ...(start ? [...position(start), ...rules(start.conditions), ...stipulation] : []),
    ...position(problem),
    ...(start ? rules(problem.conditions.filter(namesImitators)) : [...stipulation, ...rules(problem.conditions)]),
    ...under('Option', optionLine.length > LINE_BYTES || !optionLine ? options : [optionLine]),
    ...twinLines.flatMap((line, index) => under(zeroposition && index === 0 ? 'ZeroPosition' : 'Twin', [line])),
  ].join('');
}

/** Puts the commands of several problems between begin and end words. */
export function joinCommands(problems: readonly string[], { catalogue, language = 'english' }: WriteOptions): string {
  const { commands } = vocabularyOf(language, catalogue);
  const [begin, next, end] = ['BeginProblem', 'NextProblem', 'EndProblem'].map((name) => `${commands.spell(name)}\n`);
  return begin + problems.join(next) + end;
}
