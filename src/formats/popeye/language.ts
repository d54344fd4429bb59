import { LANGUAGES, type Language } from '../../notation/letters.js';
import type { Catalogue } from '../../rules/condition.js';
import { type Vocabulary, vocabularyOf } from './vocabulary.js';

/** How far into a text its language and its format are looked for. */
export const GLANCE = 20_000;

const BEGIN = /^[^\S\n]*(?:beg|anf|d[eé]b).{0,80}/gimu;
const POSITION =
  /(?:^|\s)(?:(pi[\p{L}]*|ste\p{L}*):?\s+(\p{L}+)\s|(for\p{L}*)[^\S\n]+[-+=.\p{L}\d]{1,40}\/|(fors\p{L}*)[^\S\n]+\S{0,80}\d)/giu;

function languageWhere(catalogue: Catalogue, test: (vocabulary: Vocabulary) => boolean): Language | undefined {
  return LANGUAGES.find((language) => test(vocabularyOf(language, catalogue)));
}

/** Whether a line opens with a begin word, and not with a sentence such as "Begin forwarded message". */
export function opensProblem(line: string, { commands }: Vocabulary): boolean {
  const [word, next] = line.trim().split(/[\s,;:]+/, 2);
  const isWhole = commands.exactly(word) !== undefined;
  return commands.find(word) === 'BeginProblem' && (isWhole || !next || commands.candidates(next).length > 0);
}

/** The language of the first begin word that opens a line. */
export function beginLanguage(text: string, catalogue: Catalogue): Language | undefined {
  for (const [line] of text.matchAll(BEGIN)) {
    const language = languageWhere(catalogue, (vocabulary) => opensProblem(line, vocabulary));
    if (language) return language;
  }
  return undefined;
}

/** Whether a text gives a position by one of Popeye's commands. */
export function hasPosition(text: string, catalogue: Catalogue): boolean {
  return [...text.matchAll(POSITION)].some(([, pieces, colour, short, long]) =>
    languageWhere(catalogue, ({ commands, colours }) =>
      pieces
        ? commands.find(pieces) === 'Pieces' && !!colours.find(colour)
        : commands.find(short ?? long) === 'Forsyth',
    ),
  );
}

/** The language of a text's begin word, or else the one that knows most of its words. */
export function languageOf(text: string, catalogue: Catalogue): Language {
  const first = /^\s*(\S{2}.{0,80})?/.exec(text)?.[1] ?? '';
  const begun = languageWhere(catalogue, (vocabulary) => opensProblem(first, vocabulary));
  if (begun) return begun;
  const words = (text.match(/\p{L}{3,}/gu) ?? []).slice(0, 200);
  const scores = LANGUAGES.map((language) => {
    const { commands, colours } = vocabularyOf(language, catalogue);
    return words.filter((word) => commands.find(word) ?? colours.find(word)).length;
  });
  return beginLanguage(text, catalogue) ?? LANGUAGES[scores.indexOf(Math.max(...scores))];
}
