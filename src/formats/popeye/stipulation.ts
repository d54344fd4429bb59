import { InputError } from '../../problem/error.js';
import { parseStipulation, type Stipulation } from '../../problem/stipulation.js';
import { quoted } from '../source.js';
import type { Scanner } from './scanner.js';

/** Things that a chess file may ask for and that fairymate does not solve. */
const UNSOLVABLE: readonly [RegExp, string][] = [
  [/^(?:\+-?|-\+|=)(?![\w=#+-]|\s*\d)/, 'a study'],
  [/^(?:(?:white|black) (?:to play|to move|plays|moves)?,? ?(?:and |to )?)?(?:win|draw)s?\b/i, 'a study'],
  [/^(?:(?:end ?game )?study|studie|[eé]tude|gewinn|remis|gain|nulle)\b/i, 'a study'],
  [/^(?:retro|(?:white |black )?retracts?|last (?:\d+ )?moves?)\b|^-\d/i, 'a retro problem'],
];

/** Names what a stipulation asks for, if that is something fairymate does not solve. */
export function refuseUnsolvable(text: string): void {
  const kind = UNSOLVABLE.find(([pattern]) => pattern.test(text))?.[1];
  if (/^(?:(?:shortest )?proof ?game|s?pg|beweispartie|partie justificative)\W*$/i.test(text))
    throw new InputError('a proof game needs its number of moves, as in SPG 12.5');
  if (kind) throw new InputError(`${quoted(text.trim())} is ${kind}, which fairymate does not solve`);
}

/** Takes `h#2`, and also `h# 2`. */
export function takeStipulation(scanner: Scanner): Stipulation {
  if (!scanner.word) throw scanner.expected('a stipulation');
  const { offset } = scanner;
  let text = scanner.take().slice(0, 60);
  if (!/\d$/.test(text) && /^\d+(\.[05]0*)?$/.test(scanner.word)) text += scanner.take();
  const end = scanner.offset;
  scanner.moveTo(offset);
  refuseUnsolvable(text);
  const stipulation = parseStipulation(text);
  scanner.moveTo(end);
  return stipulation;
}
