import { attributeLetters } from '../notation/write-move.js';
import type { Man } from '../problem/man.js';
import type { Figure, Figures } from './figures.js';
import { type Markup, markup } from './markup.js';
import { SHAPES, type Shape } from './shapes.js';

export const INK = '#1b1a19';
const PAPER = '#fff';

function paint({ parts, lines, seams }: Shape, isBlack: boolean): Markup {
  const marks = isBlack ? lines + seams : lines;
  const outlined = parts.map((part) => markup`<path d="${part}"/>`);
  const marked =
    marks && markup`<path d="${marks}" fill="none"${isBlack && markup` stroke="${PAPER}" stroke-width="2.4"`}/>`;
  return markup`<g fill="${isBlack ? INK : PAPER}">${outlined}${marked}</g>`;
}

/** Where a move writes no letter, or the same one as for another attribute. A crown shows royalty. */
const OWN_LETTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ Royal: '', AliceA: 'A', AliceB: 'B', Protean: 'pr', Patrol: 'pt', Frischauf: 'fr' }),
);

/** The letters of a man's attributes, on a label in the lower left corner. */
function label(man: Man): Markup | false {
  const { attributes = [] } = man;
  const usual = attributeLetters({ ...man, attributes: attributes.filter((name) => !OWN_LETTERS.has(name)) });
  const letters = usual + attributes.map((name) => OWN_LETTERS.get(name) ?? '').join('');
  const width = Math.min(12 + 13 * letters.length, 96);
  return (
    letters !== '' &&
    markup`<rect x="2" y="72" width="${width}" height="26" rx="7" fill="${PAPER}" stroke-width="2"/><text class="attributes" x="${2 + width / 2}" y="92" text-anchor="middle" font-family="sans-serif" font-size="22" font-weight="bold" fill="${INK}" stroke="none">${letters}</text>`
  );
}

/** A man in a square of 100 by 100. A neutral is white on the left and black on the right, before he is turned. */
export function figurine(man: Man, figures: Figures): Markup {
  const { colour, piece, attributes = [] } = man;
  const { shape, turn } = figures.get(piece) as Figure;
  // An inner viewport clips without an id, so any number of diagrams can share a page.
  const blackHalf =
    colour === 'neutral' &&
    markup`<svg x="50" width="50" height="100" viewBox="50 0 50 100">${paint(SHAPES[shape], true)}</svg>`;
  const body = markup`${paint(SHAPES[shape], colour === 'black')}${blackHalf}`;
  const crown =
    attributes.includes('Royal') &&
    markup`<path d="M76 19 73 5l7 6 4.5-8L89 11l7-6-3 14z" fill="#f2c230" stroke-width="2"/>`;
  return markup`<g stroke="${INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${
    turn ? markup`<g transform="rotate(${turn} 50 50)">${body}</g>` : body
  }${crown}${label(man)}</g>`;
}
