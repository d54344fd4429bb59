import type { PlacedMan } from '../../problem/man.js';
import type { ConditionUse, Options, Twin } from '../../problem/problem.js';
import { quoted } from '../source.js';
import { readConditions } from './conditions.js';
import { readMen } from './men.js';
import { readOptions } from './options.js';
import { Scanner } from './scanner.js';
import { readTwin } from './twins.js';
import type { Vocabulary } from './vocabulary.js';

/** Reads a phrase in Popeye's words that stands alone, as in a field or an argument. Errors have no location. */
export function parseWhole<Value>(text: string, vocabulary: Vocabulary, read: (scanner: Scanner) => Value): Value {
  const scanner = new Scanner(text, vocabulary);
  const value = read(scanner);
  if (scanner.word) throw scanner.error(`unexpected ${quoted(scanner.word)}`);
  return value;
}

/** `Circe RexInclusive Madrasi`. */
export const parseConditions = (text: string, vocabulary: Vocabulary): ConditionUse[] =>
  parseWhole(text, vocabulary, readConditions);

/** `White Ka1 Pb2 Black Kh8`. */
export function parseMen(text: string, vocabulary: Vocabulary): PlacedMan[] {
  const men: PlacedMan[] = [];
  parseWhole(text, vocabulary, (scanner) => readMen(scanner, men));
  return men;
}

/** `SetPlay Defence 1`. */
export const parseOptions = (text: string, vocabulary: Vocabulary, earlier: Options = {}): Options =>
  parseWhole(text, vocabulary, (scanner) => readOptions(scanner, earlier));

/** `Continued Move a1 a2 Remove b3`. */
export const parseTwin = (text: string, vocabulary: Vocabulary): Twin => parseWhole(text, vocabulary, readTwin);
