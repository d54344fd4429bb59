import { digitsOf, NUMBER } from './counts.js';

/** A way to write a stipulation, and how to put it in Popeye's notation. */
type Form = readonly [pattern: RegExp, translate: (parts: (string | undefined)[]) => string];

const HALF = '(?:(\\s?½|[.,]5\\b(?![.;]\\d)| 1/2)|[.,]0\\b(?![.;-]\\d))?(?![\\d½]|\\+\\d)';
const LENGTH = `(\\d{1,9})${HALF}`;
const MOVES =
  `(${NUMBER})(?!(?<=[a-z])[a-z]{2})${HALF}` +
  '(?:[ -]?(?:moves?|z(?:ü|ue)gen|zug|coups?|ход(?:а|ов)?|jugadas?|movimientos?|zet(?:ten)?|moss[ae])(?![a-zа-я]))?';

const pattern = (source: string) => new RegExp(source, 'iy');
const lengthOf = (moves = '', half = '') => digitsOf(moves) + (half && '.5');
const either = (present: unknown, sign: string) => (present ? sign : '');

function inWords([series, help, self, reflex, stale, moves, half]: (string | undefined)[]): string {
  const play = either(series, 'ser-') + either(help, 'h') + either(self, 's') + either(reflex, 'r');
  return play + (stale ? '=' : '#') + lengthOf(moves, half);
}

const goalFirst: Form[1] = ([stale, help, self, reflex, series, ...length]) =>
  inWords([series, help, self, reflex, stale, ...length]);

const IN_SIGNS: readonly Form[] = [
  // sh#8, ss=12, sd#5 and ser.h#8
  [
    pattern(`(?:s(?=[hsrd])(?!semi)|ser(?:ies)?[. -]*)(hs|hr|[hsr]|d?)\\s?([#=]{1,2})\\s?${LENGTH}`),
    ([play = '', goal, moves, half]) => `ser-${play.replace(/d/i, '')}${goal}${lengthOf(moves, half)}`,
  ],
  // Popeye's own, with room for spaces and ½
  [
    pattern(
      `((?:\\d+->)?(?:(?:exact|p?h?ser|semi|reci)-){0,3}(?:hs|hr|[hsr])?\\s?(?:\\([^)\\s]{1,3}\\))?` +
        `(?:[#=!+~%x]{1,3}|z[a-h][1-8]|00|ep|dia|a=>b|ctr?|<>r?|(?:c81|k[a-h][1-8])(?=\\d)))\\s?${LENGTH}`,
    ),
    ([start, moves, half]) => start + lengthOf(moves, half),
  ],
  // Old British: hm 2½, hp 2, Ssm 12, Shp 11
  [
    pattern(`(s(?=[hsr]))?(hs|hr|[hsr])([mp])\\.?\\s?${LENGTH}`),
    ([series, play = '', goal, moves, half]) =>
      either(series, 'ser-') + play + (goal?.toLowerCase() === 'p' ? '=' : '#') + lengthOf(moves, half),
  ],
  [pattern('(\\d{1,9})\\s?#(?!\\s?\\d)'), ([moves]) => `#${lengthOf(moves)}`],
];

const IN_WORDS: readonly Form[] = [
  [
    pattern(`black (?:to (?:play|move)|plays|moves),? and helps? white (?:to )?mate in ${MOVES}`),
    ([moves, half]) => `h#${lengthOf(moves, half)}`,
  ],
  [
    pattern(
      `(?:white (?:to play|to move|plays|moves),? (?:and |to )|white (?:to )?)?(series?[ -]?|serienzug-?|seriezet-?)?` +
        `(help[ -]?|hilfs)?(self[ -]?|sui-?|selbst|zelf)?(reflex[ -]?)?` +
        `(?:(stale[ -]?mates?|patt|pat(?= in))|mates?|matt|mat(?= in))(?: in)?\\s?${MOVES}`,
    ),
    inWords,
  ],
  [pattern(`(?:(pat)|mat)( aid[eé])?( inverse)?( r[eé]flexe)?( de s[eé]rie)? en ${MOVES}`), goalFirst],
  [pattern(`(?:(ahogado)|mate)( ayudado| de ayuda)?( inverso)?( reflejo)?( de serie| serial)? en ${MOVES}`), goalFirst],
  [pattern(`(serie[ -]?)?(aiuto)?(auto)?(riflesso )?(?:(stallo)|matto) in ${MOVES}`), inWords],
  [pattern(`(серийный )?(кооперативный |кооп\\.? ?)?(обратный )?(рефлексный )?(?:(пат)|мат) в ${MOVES}`), inWords],
  [pattern(`(${NUMBER})[ -]?(?:mover|z(?:ü|ue)ger|zet)\\b`), ([moves]) => `#${lengthOf(moves)}`],
];

const PROOF_GAME =
  '(?:(?:shortest |unique )?proof[ -]?game|s?pg|(?:k(?:ü|ue)rzeste )?beweispartie|k?bp(?= in)|' +
  '(?:plus courte )?partie justificative|(?:pc)?pj|partida justificativa|(?:kortste )?bewijspartij|' +
  '(?:кратчайшая )?доказательная партия|a ?(?:=>|->|→|⇒) ?b)';
const PLIES = 'half[ -]?moves|single moves|plies|(?:halb|einzel)z(?:ü|ue)gen|demi-coups|полуход(?:а|ов)';
const EXACTLY = '(exactly |genau |exactement |exactamente |precies |ровно )';

const PROOF_GAMES: readonly Form[] = [
  [
    pattern(
      `(exact[ -])?(ser(?:ies|ienzug)?[ -]?)?(${PROOF_GAME})(?: in| en| в)?\\s?${EXACTLY}?(?:(\\d{1,9}) (?:${PLIES})|${MOVES})`,
    ),
    ([exact, series, name = '', exactly, plies, moves, half]) =>
      either(exact ?? exactly, 'exact-') +
      either(series, 'ser-') +
      (/^a/i.test(name) ? 'a=>b' : 'dia') +
      (plies ? Number(plies) / 2 : lengthOf(moves, half)),
  ],
  [
    pattern("position after (?:(white)|black)['’]s (\\d{1,9})(?:st|nd|rd|th) move"),
    ([white, move]) => `exact-dia${Number(move) - (white ? 0.5 : 0)}`,
  ],
];

const ALL_FORMS = [...IN_SIGNS, ...IN_WORDS, ...PROOF_GAMES];
/** Every form in words has one of these. Their patterns take long to compile, and most entries need none. */
const WORD_FOR_GOAL = /[mp]at|[мп]ат|ahogado|stallo|mover|ger|zet|proof|p[gj]|bp|parti|парти|after|[>→⇒] ?b/i;
const LONGEST_FORM = 80;

/** Whether a stipulation in Popeye's notation is one wherever it stands, as `x2` and `+3` are not. */
export const isUnmistakable = (notation: string): boolean => /[#=]|dia/i.test(notation);

/** The stipulation that stands at an offset, in Popeye's notation, and where it ends. */
export function stipulationAt(text: string, offset: number): { notation: string; end: number } | undefined {
  for (const [form, translate] of WORD_FOR_GOAL.test(text.slice(offset, offset + LONGEST_FORM))
    ? ALL_FORMS
    : IN_SIGNS) {
    form.lastIndex = offset;
    const parts = form.exec(text);
    if (parts) return { notation: translate(parts.slice(1)), end: form.lastIndex };
  }
  return undefined;
}
