import { fairyPiecesOf, pieceText } from '../diagram/caption.js';
import { isOrthodoxPiece } from '../diagram/figures.js';
import { conditionCaption } from '../diagram/printed-caption.js';
import { keyOf } from '../formats/everyday/fold.js';
import { printedAttribute } from '../formats/everyday/printed-names.js';
import type { Language } from '../notation/letters.js';
import type { ConditionUse, Problem } from '../problem/problem.js';
import { capitalised } from '../problem/wording.js';
import { findPiece } from '../rules/army-of.js';
import type { Piece } from '../rules/piece.js';
import type { Catalogue, Condition } from '../rules/rule.js';

export interface Definition {
  /** As the captions have it. */
  readonly name: string;
  readonly text: string;
  /** The keys of the names by which a ranking may give another text. */
  readonly keys: readonly string[];
}

/** The keywords of the Circe family that are no condition's name. */
const KEYWORDS: Record<string, string> = {
  RexInclusive: 'The rule holds for kings too.',
  RexExclusive: 'The rule does not hold for kings.',
  Cheylan: 'A man may not capture on the square where it would be reborn.',
  Calvet: 'A man may capture on the square where it is reborn.',
  Relaxed: 'A man whose square of rebirth is occupied is lost.',
  Strict: 'A capture is illegal if the square of rebirth is occupied.',
  Volcanic: 'A man whose square of rebirth is occupied lies beneath the occupant, and appears when that leaves.',
  Parachute: 'A man whose square of rebirth is occupied lands on the occupant, which appears again when it leaves.',
  LastMove: 'The man returns only after the next move.',
  WaitCapture: 'The man returns only after the next capture.',
  CaptureSquare: 'The man returns on the square of the capture.',
};
/** These tell how a condition is typed, and not how it is played. */
const ON_INPUT = /^(?:The same as|It takes the options|Options change)/;

/** A definition without the sentences on options, unless it has some. */
function conditionText({ definition, parameters: takes }: Condition, keywords: readonly string[]): string {
  const isOnOption = (sentence: string) =>
    takes?.keywords?.some((word) => sentence.startsWith(`With ${word} `) || sentence.startsWith(`With ${word},`));
  const sentences = definition.split(/(?<=\.) (?=[A-Z])/).filter((one) => !ON_INPUT.test(one));
  if (keywords.length > 0) return sentences.join(' ');
  return sentences
    .filter((one) => !isOnOption(one))
    .join(' ')
    .replace(/,? unless the option is \w+/g, '');
}

function conditionDefinitions(
  { name, parameters }: ConditionUse,
  catalogue: Catalogue,
  language: Language,
): Definition[] {
  const condition = catalogue.conditions.find((known) => known.name === name);
  if (!condition) return [];
  const keywords = parameters.filter((word) => condition.parameters?.keywords?.includes(word));
  const own = conditionText(condition, keywords);
  const family = condition.family ?? name;
  const keywordText = (word: string) => {
    if (own.includes(word)) return [];
    const variant = catalogue.conditions.find((one) => one.family === family && one.implied?.join() === word);
    return (variant ? conditionText(variant, []) : KEYWORDS[word]) ?? [];
  };
  const captions = [language, 'english' as const].map((one) =>
    conditionCaption({ name, parameters: keywords }, { catalogue, language: one }),
  );
  const text = [own, ...keywords.flatMap(keywordText)].join(' ');
  // A variant is defined by what it changes, and many rules by Circe's squares.
  const base = catalogue.conditions.find((one) => one.name === family && one !== condition)?.name;
  const needed = base ?? (name !== 'Circe' && /\bCirce\b/.test(text) ? 'Circe' : undefined);
  return [
    { name: captions[0], text, keys: [...captions, [name, ...keywords].join(' ')].map(keyOf) },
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

function definitionsIn(problem: Problem, catalogue: Catalogue, language: Language): Definition[] {
  const changes = problem.twins.flatMap((twin) => twin.changes);
  const uses = [
    ...problem.conditions,
    ...changes.flatMap((change) => (change.type === 'condition' ? change.conditions : [])),
  ];
  const men = [...problem.men, ...changes.flatMap((change) => (change.type === 'add' ? change.men : []))];
  const attributes = (catalogue.attributes ?? []).filter(({ name }) =>
    men.some((man) => man.attributes?.includes(name)),
  );
  const own = (problem.ownPieces ?? []).flatMap((use) => catalogue.definePiece?.(use) ?? []);
  const pieces = fairyPiecesOf(problem).flatMap((symbol) => findPiece(symbol, catalogue, own) ?? []);
  return [
    ...uses.flatMap((use) => conditionDefinitions(use, catalogue, language)),
    ...[...withNamedPieces(pieces, catalogue)].map(({ symbol, name, definition }) => {
      const caption = pieceText(symbol, problem, catalogue, language);
      return {
        name: capitalised(caption),
        text: definition,
        keys: [name, caption.replace(/ \([^()]*\)$/, '')].map(keyOf),
      };
    }),
    ...attributes.map(({ name, definition }) => {
      const caption = printedAttribute(name, language);
      return { name: caption, text: definition, keys: [name, caption].map(keyOf) };
    }),
    ...(men.some(({ colour }) => colour === 'neutral') ? [neutrals(language)] : []),
  ];
}

function neutrals(language: Language): Definition {
  const name = { english: 'Neutral men', german: 'Neutrale Steine', french: 'Pièces neutres' }[language];
  const text =
    'Either side may move or capture them, and they check both kings. A neutral pawn runs in the direction of the side that moves it.';
  return { name, text, keys: [name, 'neutral men', 'neutrals', 'neutral'].map(keyOf) };
}

/** The fairy rules of some problems, each once, in the order of the alphabet. The texts are in English. */
export function definitionsOf(problems: readonly Problem[], catalogue: Catalogue, language: Language): Definition[] {
  const all = problems.flatMap((problem) => definitionsIn(problem, catalogue, language));
  return [...new Map(all.map((one) => [one.name, one])).values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
