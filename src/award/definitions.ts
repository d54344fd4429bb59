import { builtIn } from '../catalogue.js';
import { fairyPiecesOf, pieceText } from '../diagram/caption.js';
import { isOrthodoxPiece } from '../diagram/figures.js';
import { conditionCaption } from '../diagram/printed-caption.js';
import { keyOf } from '../formats/everyday/fold.js';
import { printedAttribute } from '../formats/everyday/printed-names.js';
import type { Language } from '../notation/letters.js';
import type { ConditionUse, Problem } from '../problem/problem.js';
import { capitalised } from '../problem/wording.js';
import { findPiece } from '../rules/army-of.js';
import type { Catalogue, Condition } from '../rules/condition.js';
import type { Piece } from '../rules/piece.js';
import { hasCommonMeaning, KEYWORD_TEXTS } from './keyword-texts.js';
import { translatedCondition, translatedKindOfMan, translatedPiece } from './translations/translate.js';

export interface Definition {
  /** As the captions have it. */
  readonly name: string;
  readonly text: string;
  readonly isEnglish: boolean;
  /** The keys of the names by which a ranking may give another text. */
  readonly keys: readonly string[];
}

/** These tell how a condition is typed, and not how it is played. */
const ON_INPUT = /^(?:The same as|It takes the options|Options change)/;
const ON_OPTIONS = /^(?:With [A-Z]|The options|The maxima)/;
const UNLESS = /,? unless the option is (\w+)/;

const NEUTRALS = {
  names: { english: 'Neutral men', german: 'Neutrale Steine', french: 'Pièces neutres' },
  text: 'Either side may move or capture them, and they check both kings. A neutral pawn runs in the direction of the side that moves it.',
};

const worded = (english: string, translated: string | undefined) => ({
  text: translated ?? english,
  isEnglish: translated === undefined,
});

/** A definition as it holds with some keywords, and without what it says of others. */
function conditionText(condition: Condition, keywords: readonly string[], catalogue: Catalogue): string {
  const { name, family = name, definition } = condition;
  const textOf = (word: string) => {
    const variant = catalogue.conditions.find((one) => one.family === family && one.implied?.join() === word);
    const own = hasCommonMeaning(word, name) ? KEYWORD_TEXTS[word] : undefined;
    return own ?? (variant && conditionText(variant, [], catalogue));
  };
  const open = keywords.filter((word) => !textOf(word));
  const sentences = definition.split(/(?<=\.) (?=[A-Z])/).flatMap((sentence) => {
    if (ON_INPUT.test(sentence) || (ON_OPTIONS.test(sentence) && open.length === 0)) return [];
    const option = UNLESS.exec(sentence)?.[1] ?? '';
    if (!keywords.includes(option)) return sentence.replace(UNLESS, '');
    return open.includes(option) ? sentence : [];
  });
  return [...sentences, ...keywords.flatMap((word) => textOf(word) ?? [])].join(' ');
}

function conditionDefinitions(
  { name, parameters }: ConditionUse,
  catalogue: Catalogue,
  language: Language,
): Definition[] {
  const condition = catalogue.conditions.find((known) => known.name === name);
  if (!condition) return [];
  const keywords = parameters.filter((word) => condition.parameters?.keywords?.includes(word));
  const captions = [language, 'english' as const].map((one) =>
    conditionCaption({ name, parameters: keywords }, { catalogue, language: one }),
  );
  const text = conditionText(condition, keywords, catalogue);
  // A variant is defined by what it changes, and many rules by Circe's squares.
  const base = catalogue.conditions.find((one) => one.name === condition.family && one !== condition)?.name;
  const needed = base ?? (name !== 'Circe' && /\bCirce\b/.test(text) ? 'Circe' : undefined);
  return [
    {
      name: captions[0],
      ...worded(text, translatedCondition(condition, keywords, language)),
      keys: [...captions, [name, ...keywords].join(' ')].map(keyOf),
    },
    ...(needed ? conditionDefinitions({ name: needed, parameters: [] }, catalogue, language) : []),
  ];
}

/** With the fairy pieces by which their definitions explain them, as `A grasshopper on ranks and files`. */
function withNamedPieces(pieces: readonly Piece[], catalogue: Catalogue): Set<Piece> {
  const all = new Set(pieces);
  for (const { definition } of all) {
    const words = ` ${definition.toLowerCase().replace(/[^a-z-]+/g, ' ')} `;
    for (const piece of catalogue.pieces)
      if (!isOrthodoxPiece(piece.symbol) && words.includes(` ${piece.name} `)) all.add(piece);
  }
  return all;
}

function pieceDefinitions(problem: Problem, catalogue: Catalogue, language: Language): Definition[] {
  const own = (problem.ownPieces ?? []).flatMap((use) => catalogue.definePiece?.(use) ?? []);
  const pieces = fairyPiecesOf(problem).flatMap((symbol) => findPiece(symbol, catalogue, own) ?? []);
  return [...withNamedPieces(pieces, catalogue)].map((piece) => {
    const caption = pieceText(piece.symbol, problem, catalogue, language);
    const parts = piece.symbol.split('/').flatMap((symbol) => findPiece(symbol, catalogue, own) ?? []);
    return {
      name: own.includes(piece) ? caption : capitalised(caption),
      ...worded(piece.definition, translatedPiece(piece, parts, language)),
      keys: [piece.name, caption, caption.replace(/ \([^()]*\)$/, '')].map(keyOf),
    };
  });
}

function definitionsIn(problem: Problem, catalogue: Catalogue, language: Language): Definition[] {
  const changes = problem.twins.flatMap((twin) => twin.changes);
  const uses = [
    ...problem.conditions,
    ...changes.flatMap((change) => (change.type === 'condition' ? change.conditions : [])),
  ];
  const men = [...problem.men, ...changes.flatMap((change) => (change.type === 'add' ? change.men : []))];
  const kindOfMan = (rule: string, name: string, english: string, isBuiltIn = true): Definition => ({
    name,
    ...worded(english, isBuiltIn ? translatedKindOfMan(rule, language) : undefined),
    keys: [rule, name].map(keyOf),
  });
  return [
    ...uses.flatMap((use) => conditionDefinitions(use, catalogue, language)),
    ...pieceDefinitions(problem, catalogue, language),
    ...(catalogue.attributes ?? [])
      .filter(({ name }) => men.some((man) => man.attributes?.includes(name)))
      .map((one) =>
        kindOfMan(one.name, printedAttribute(one.name, language), one.definition, builtIn.attributes?.includes(one)),
      ),
    ...(men.some(({ colour }) => colour === 'neutral')
      ? [kindOfMan('Neutral', NEUTRALS.names[language], NEUTRALS.text)]
      : []),
  ];
}

/** The fairy rules of some problems, each once, in the order of the alphabet. */
export function definitionsOf(problems: readonly Problem[], catalogue: Catalogue, language: Language): Definition[] {
  const all = problems.flatMap((problem) => definitionsIn(problem, catalogue, language));
  return [...new Map(all.map((one) => [one.name, one])).values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
