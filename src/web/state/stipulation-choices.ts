import { builtIn } from '../../catalogue.js';
import { stipulationAt } from '../../formats/everyday/shorthand.js';
import { typewritten } from '../../formats/source.js';
import {
  isPosition,
  makeGoal,
  makeStipulation,
  parseStipulation,
  type Stipulation,
} from '../../problem/stipulation.js';
import { unlessRefused } from '../edits/refusal.js';
import type { Searchable } from './search.js';

const KINDS = {
  '#2': 'Direct mate: White forces mate against any defence.',
  'h#2': 'Helpmate: Black starts, and helps White to mate.',
  'h#2.5': 'Helpmate in which White starts.',
  's#2': 'Selfmate: White forces Black to mate.',
  'r#2': 'Reflexmate: a selfmate in which either side must mate if it can.',
  'semi-r#2': 'Semi-reflexmate: a selfmate in which Black must mate if it can.',
  'hs#3': 'Help-selfmate: both sides help, until White forces Black to mate on the last move.',
  'reci-h#2': 'Reciprocal helpmate: on its last move Black can both mate and help White to mate.',
  '=2': 'Direct stalemate: White forces stalemate.',
  'h=2': 'Helpstalemate: Black starts, and helps White to stalemate.',
  'ser-h#5': 'Series helpmate: Black moves in a row, then White mates in one.',
  'ser-h=5': 'Series helpstalemate: Black moves in a row, then White stalemates in one.',
  'ser-#5': 'Series mate: White moves in a row, and mates on the last move.',
  'ser-s#5': 'Series selfmate: White moves in a row, then Black is forced to mate.',
  'pser-h#5': 'Parry series helpmate: Black may check, and White then parries.',
  'dia6.5': 'Proof game: both sides play from the game array to the diagram.',
  'a=>b3': 'Proof game from position A to the diagram: Black starts, and both sides help.',
};

const E4 = 28;

/** The kinds of play, and then an example of each further goal. */
export function stipulationChoices(): Searchable[] {
  const goals = builtIn.goals.flatMap(({ name, definition }) => {
    if (name === 'mate' || name === 'stalemate' || isPosition({ name })) return [];
    const sign = makeGoal({ name, ...((name === 'target' || name === 'kiss') && { square: E4 }) });
    const words = name.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
    return {
      name: `h${sign}2`,
      definition: `Help play with the goal ${sign} (${words}). ${definition}`,
      aliases: [words],
    };
  });
  return [...Object.entries(KINDS).map(([name, definition]) => ({ name, definition })), ...goals];
}

/** In Popeye's notation, or as people write it: `h#2,5`, `Helpmate in 3`, `SPG 12.5`. Throws an InputError. */
export function parseTypedStipulation(typed: string): Stipulation {
  const text = typewritten(typed).trim();
  const found = stipulationAt(text, 0);
  return parseStipulation(found?.end === text.length ? found.notation : text);
}

/** The stipulation that a query is, if it is one. */
export function stipulationTyped(query: string): Searchable[] {
  const stipulation = unlessRefused(() => parseTypedStipulation(query));
  if (!stipulation) return [];
  const kindOf = (one: Stipulation) => makeStipulation({ ...one, moves: one.moves % 1 });
  const kind = stipulationChoices().find(({ name }) => kindOf(parseStipulation(name)) === kindOf(stipulation));
  return [{ name: makeStipulation(stipulation), definition: kind?.definition ?? 'As you have typed it.' }];
}
