import { makeSquare, SQUARES, type Square } from '../board/square.js';
import { forceText } from '../diagram/caption.js';
import { makeSource } from '../formats/credit.js';
import type { Vocabulary } from '../formats/popeye/vocabulary.js';
import { letterOf } from '../notation/letters.js';
import type { Colour } from '../problem/man.js';
import { IMITATOR } from '../problem/move.js';
import type { Diagram, Problem } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import { starterOf } from '../problem/turns.js';
import { manOn } from '../problem/twins.js';
import { capitalised } from '../problem/wording.js';
import type { Markings } from '../rules/condition.js';
import { sideName } from '../rules/describe.js';
import { markingsOf } from '../rules/markings.js';
import { startOf } from '../rules/start.js';
import { popeyeCondition } from './popeye-twin.js';

const EDGE = '+---a---b---c---d---e---f---g---h---+';
const GAP = `|${' '.repeat(EDGE.length - 2)}|`;
const COLOUR_SIGNS: Record<Colour, string> = { white: '', black: '-', neutral: '=' };

const centred = (text: string): string => text.padStart(text.length + Math.floor((EDGE.length - text.length) / 2));

function* captionLines({ men, conditions, options }: Problem, vocabulary: Vocabulary): Generator<string> {
  for (const attribute of new Set(men.flatMap((man) => man.attributes ?? []))) {
    const squares = men.filter((man) => man.attributes?.includes(attribute)).map((man) => makeSquare(man.square));
    yield [vocabulary.attributes.spell(attribute), ...squares].join(' ');
  }
  for (const condition of conditions) yield popeyeCondition(condition, vocabulary);
  if (options.duplex) yield vocabulary.options.spell('Duplex');
  else if (options.halfDuplex) yield vocabulary.options.spell('HalfDuplex');
}

function* frame(contentOf: (square: Square) => string, gridLines: Markings['gridLines'] = []): Generator<string> {
  const parts = (one: Square, other: Square) => gridLines.some((line) => line[0] === one && line[1] === other);
  yield* [EDGE, GAP];
  for (let rank = 7; rank >= 0; rank--) {
    const squares = SQUARES.slice(8 * rank, 8 * rank + 8);
    const cells = squares.map((square) => {
      const cell = contentOf(square).padStart(4);
      return parts(square - 1, square) && cell[1] === ' ' ? ` |${cell.slice(2)}` : cell;
    });
    yield `${rank + 1}${cells.join('')}   ${rank + 1}`;
    yield `| ${squares.map((square) => (parts(square - 8, square) ? ' ---' : '    ')).join('')}  |`;
  }
  yield EDGE;
}

function* board({ men, conditions, options }: Diagram, stipulation: string, vocabulary: Vocabulary): Generator<string> {
  const { holes, imitators, gridLines } = markingsOf(conditions, vocabulary.catalogue);
  const contentOf = (square: Square): string => {
    const man = manOn(men, square);
    if (man) return COLOUR_SIGNS[man.colour] + letterOf(man.piece, vocabulary.language);
    return imitators.includes(square) ? IMITATOR : holes.includes(square) ? '' : '.';
  };
  yield '';
  yield* frame(contentOf, options.suppressGrid ? [] : gridLines);
  const demand = `  ${stipulation} `;
  yield demand + forceText(men, ' + ').padStart(EDGE.length - 2 - demand.length);
}

/** The credit, the diagram and its caption, as Popeye prints them. */
export function* popeyeBoard(problem: Problem, vocabulary: Vocabulary): Generator<string> {
  const { credit, stipulation } = problem;
  yield '';
  yield* [...(credit.authors ?? []), makeSource(credit.source ?? {}), credit.award, credit.title].flatMap((line) =>
    line ? centred(line) : [],
  );
  if (stipulation.goal.name === 'positionB') {
    const side = vocabulary.colours.spell(capitalised(sideName(starterOf({ ...problem, swapped: false }))));
    yield* board(startOf(problem, vocabulary.catalogue), '', vocabulary);
    yield* ['', `${' '.repeat(12)}=> (${side} ->)`, ''];
  }
  yield* board(problem, makeStipulation(stipulation), vocabulary);
  const { gridCells } = markingsOf(problem.conditions, vocabulary.catalogue);
  for (const line of captionLines(problem, vocabulary)) yield centred(line);
  if (problem.options.writeGrid && gridCells.length > 0) yield* ['', ...frame((square) => String(gridCells[square]))];
}
