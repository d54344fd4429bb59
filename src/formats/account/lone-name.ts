import type { Catalogue } from '../../rules/condition.js';
import { keyOf, keysOf, listed } from '../everyday/fold.js';
import { type Mention, mentionsIn } from '../everyday/mentions.js';

// A word that has a line to itself and that no list knows may be the name of a condition, as `Zombies` is.

/** Not a call or a heading, such as `Enjoy!` or `Remarks:`, and not initials. */
const LONE_WORD = /^(?:\s*P\.? ?S[.:]* )?[\s(["'*_-]*(\p{L}\p{Ll}{3,}(?:[&-]\p{L}+)*|\p{Lu}{5,})[\s)\]"'*_.-]*$/u;

/** Magazines, the countries that `Intl` lacks, and what exporters write for nothing. */
const CREDITS = `Schwalbe, feenschach, Phénix, StrateGems, Problemist, Probleemblad, Problemblad, Problemkiste, harmonie, diagrammes,
  Springaren, Orbit, KoBulChess, SuperProblem, Pat-a-Mat, MatPlus, Mat-Plus, Gaudium, Quartz, Variantim, Schach, Rochade, Conflictio,
  ChessProblems, YACPDB, Anonymous, England, Scotland, Wales, Holland, USSR, none, null, unknown`;
/** What heads a letter or a part of it. */
const HEADINGS = `greetings, hello, hallo, bonjour, salut, hola, ciao, привет, question, frage, version, update, nachtrag, composition, komposition,
  submissions, candidate, chess, échecs, шахматы, ajedrez, schaken, scacchi, fairy, fairies, märchenschach, orthodox, christmas, weihnachten,
  noël, easter, ostern, summer, winter, spring, autumn, sommer, herbst, hiver, thanks, danke, merci, gracias, test, untitled, attachments, anhang,
  anlage, comment, comments, kommentar, remarks, bemerkungen, notes, content, inhalt, diagrams, appendix`;
const LOCALES = ['en', 'de', 'fr', 'ru', 'es', 'nl', 'it'];

let credits: Set<string> | undefined;

function creditKeys(): Set<string> {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const countries = LOCALES.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
    return codes.flatMap((code) => names.of(code) ?? []);
  });
  return new Set(keysOf([...listed(CREDITS), ...listed(HEADINGS), ...countries]));
}

export const isLoneWord = (line: string): boolean => line.length < 80 && LONE_WORD.test(line);

/** The word of a line that has no other, if nothing is known of it. */
export function loneNameIn(line: string, catalogue: Catalogue): string | undefined {
  const word = isLoneWord(line) ? LONE_WORD.exec(line)?.[1] : undefined;
  const isKnown = ({ kind, senses }: Mention) =>
    kind !== 'comma' && kind !== 'stop' && (kind !== 'word' || senses.size > 0);
  if (!word || mentionsIn(line, catalogue).some(isKnown)) return undefined;
  credits ??= creditKeys();
  return credits.has(keyOf(word)) ? undefined : word;
}
