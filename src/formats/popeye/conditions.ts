import { makeSquare } from '../../board/square.js';
import type { ConditionUse } from '../../problem/problem.js';
import type { Condition } from '../../rules/condition.js';
import { takeGroup, takePiece } from './men.js';
import { parseSquares, type Scanner } from './scanner.js';
import type { WordList } from './word-list.js';

/** Stands for no condition, which Popeye cannot say in a twin. */
export const ORTHODOX = 'Orthodox';

function takeParameter(scanner: Scanner, condition: Condition, before: readonly string[]): string[] | undefined {
  const { word, vocabulary } = scanner;
  const { keywords = [], squares, pieces, numbers } = condition.parameters ?? {};
  const previous = before.at(-1) ?? condition.name;
  if (condition.parameters?.takes?.(word, before)) return [scanner.take()];
  if (squares && parseSquares(word)) return scanner.takeSquares().map(makeSquare);
  const group = pieces && squares ? takeGroup(scanner) : undefined;
  if (group) return [group[0], ...group[1].map(makeSquare)];
  // `Ra` begins the keyword Rank, unless pieces are being listed.
  const isListing = vocabulary.hasPiece(previous) || /Chameleon|April/.test(previous);
  const isPiece = vocabulary.pieces.exactly(word) && (isListing || !vocabulary.keywordsOf(condition).find(word));
  if (pieces && isPiece) return [takePiece(scanner)];
  if (numbers && /^\d/.test(word)) return [String(scanner.takeNumber())];
  const keyword = scanner.lookUp(vocabulary.keywordsOf(condition));
  if (!keyword) return undefined;
  if (!keywords.includes(keyword)) throw scanner.error(`${condition.name} ${keyword} is not supported`);
  scanner.take();
  return [keyword];
}

function takeParameters(scanner: Scanner, condition: Condition): string[] {
  const parameters: string[] = [];
  for (;;) {
    const more = takeParameter(scanner, condition, parameters);
    if (!more) return parameters;
    for (const parameter of more) parameters.push(parameter);
  }
}

/** Reads one or more conditions, up to a command or a word of `next`. */
export function readConditions(scanner: Scanner, next?: WordList): ConditionUse[] {
  const { conditions, keywords, commands, catalogue } = scanner.vocabulary;
  const uses: ConditionUse[] = [];
  if (scanner.word.toLowerCase() === ORTHODOX.toLowerCase()) {
    scanner.take();
    return uses;
  }
  let condition: Condition | undefined;
  for (let name = scanner.lookUp(conditions); name; name = scanner.lookUp(conditions)) {
    condition = catalogue.conditions.find((known) => known.name === name);
    if (!condition) throw scanner.error(`the condition ${name} is not supported`);
    scanner.take();
    uses.push({ name, parameters: takeParameters(scanner, condition) });
    // A keyword in full is no shortened name, though it begins several.
    if (keywords.exactly(scanner.word) && conditions.candidates(scanner.word).length > 1) break;
  }
  if (!condition) throw scanner.unknown('condition', conditions);
  if (scanner.endsList(next)) return uses;
  const keyword = keywords.find(scanner.word);
  if (keyword) throw scanner.error(`${condition.name} ${keyword} is not supported`);
  if (scanner.startsLine) throw scanner.unknown('word', commands, conditions);
  throw scanner.unknown('condition', conditions, scanner.vocabulary.keywordsOf(condition));
}
