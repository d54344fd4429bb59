import { InputError } from '../../problem/error.js';
import type { Draft } from '../draft.js';
import { readNote } from '../notes.js';
import { readConditions } from './conditions.js';
import { parseForsyth } from './forsyth.js';
import { pieceNamed, place, readMen } from './men.js';
import { readOption, readOptions } from './options.js';
import type { Scanner } from './scanner.js';
import { takeStipulation } from './stipulation.js';
import { readTwin } from './twins.js';

/** What a problem asks of Popeye's output. */
export interface Requests {
  /** The lines after `Remark`, which Popeye echoes. */
  readonly echoes: string[];
  /** The file that `Protocol` names. */
  protocol?: string;
}

/** After a twin, one could not tell whether these belong to it or to the diagram. */
const BEFORE_TWINS = ['Pieces', 'Forsyth', 'Stipulation', 'Condition', 'ZeroPosition'];

function readForsyth(scanner: Scanner, draft: Draft): void {
  if (!scanner.word) throw scanner.expected('a position');
  const { men } = parseForsyth(scanner.word, (letters) => pieceNamed(letters, scanner.vocabulary));
  for (const man of men) place(draft.men, man);
  scanner.take();
}

/** Olive sends as a condition each option that it does not know, such as the `Variations` of older `.olv` files. */
function readConditionsAndOptions(scanner: Scanner, draft: Draft): void {
  const { options, conditions } = scanner.vocabulary;
  const atOption = () => options.exactly(scanner.word) !== undefined && !conditions.exactly(scanner.word);
  do {
    if (atOption()) draft.options = readOption(scanner, draft.options);
    else draft.addConditions(readConditions(scanner, options));
  } while (atOption() || (!scanner.endsList() && conditions.find(scanner.word)));
}

/** Commands that take words, over as many lines as they need. */
const WORD_COMMANDS: Record<string, (scanner: Scanner, draft: Draft) => void> = {
  Pieces: (scanner, draft) => readMen(scanner, draft.men),
  Forsyth: readForsyth,
  Condition: readConditionsAndOptions,
  Twin: (scanner, draft) => draft.addTwin(readTwin(scanner)),
  Stipulation(scanner, draft) {
    draft.stipulation = takeStipulation(scanner);
    if (draft.stipulation.goal.name === 'positionB') draft.endPositionA();
  },
  Option(scanner, draft) {
    draft.options = readOptions(scanner, draft.options);
  },
  ZeroPosition(scanner, draft) {
    draft.zeroposition = true;
    draft.addTwin(readTwin(scanner));
  },
};

/** Each line after `LaTeXPieces` gives a piece, its figure and its name. */
function skipPieceCaptions(scanner: Scanner): void {
  while (scanner.vocabulary.pieces.exactly(scanner.word)) scanner.takeLine();
}

function readLineCommand(scanner: Scanner, command: string, draft: Draft, requests: Requests): void {
  const { location, word } = scanner;
  const line = scanner.takeRestOfLine();
  if (command === 'Author') draft.note('authors', line);
  else if (command === 'Origin') draft.addSource(line);
  else if (command === 'Title') draft.addTitle(line);
  else if (command === 'Award') draft.addAward(line);
  else if (command === 'Protocol' || command === 'Trace') requests.protocol = line.trim();
  else if (command === 'LaTeX') draft.remarks.push('The command LaTeX is set aside: `fairymate diagram` writes LaTeX.');
  else if (command === 'LaTeXPieces') skipPieceCaptions(scanner);
  else if (command === 'Remark') {
    requests.echoes.push(line);
    readNote(draft, line, location && { ...location, column: location.column + word.length + 1 });
  } else if (command === 'DefinePiece') {
    const [, symbol, definition] = /^\s*(\S*)(.*)/s.exec(line) as RegExpExecArray;
    draft.attempt(
      () => draft.define(symbol, definition, scanner.vocabulary.catalogue),
      () => location,
    );
  } else draft.fail(new InputError(`the command ${command} is not supported`), location);
}

/** Reads the command at hand, with all that belongs to it. */
export function readCommand(scanner: Scanner, draft: Draft, requests: Requests): void {
  const { commands, colours } = scanner.vocabulary;
  const command = scanner.lookUp(commands);
  if (!command && colours.exactly(scanner.word)) throw scanner.error(`${commands.spell('Pieces')} must come first`);
  if (!command) throw scanner.unknown('command', commands);
  if (draft.twins.length > 0 && BEFORE_TWINS.includes(command)) {
    throw scanner.error(`${commands.spell(command)} must come before the twins`);
  }
  if (command in WORD_COMMANDS) {
    scanner.take();
    WORD_COMMANDS[command](scanner, draft);
  } else readLineCommand(scanner, command, draft, requests);
}
