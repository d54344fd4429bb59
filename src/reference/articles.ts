import { sampleOfAttribute, samplesOfCondition } from '../plugin/samples.js';
import { makeGoal } from '../problem/stipulation.js';
import type { Catalogue, Condition } from '../rules/condition.js';
import { conditionExample, pieceExample, pieceScene } from './examples.js';
import { articleOnRefusal } from './refusals.js';

/** What the reference says of one rule. */
export interface Article {
  /** The word that a problem uses: a name, a symbol or a sign. */
  readonly word: string;
  /** The name of a piece or a goal. */
  readonly name?: string;
  readonly definition: string;
  /** Worked out on demand. */
  readonly example?: () => string | undefined;
}

export interface Chapter {
  readonly title: string;
  readonly introduction: string;
  readonly articles: readonly Article[];
}

function definitionOf({ definition, parameters: { keywords = [], ...values } = {} }: Condition): string {
  const kinds = Object.entries(values).flatMap(([kind, taken]) => (taken ? kind : []));
  const followers = [...kinds, ...keywords];
  return followers.length > 0 ? `${definition} May be followed by: ${followers.join(', ')}.` : definition;
}

/** The text behind both `fairymate rules` and the reference page. */
export function chaptersOf(catalogue: Catalogue): Chapter[] {
  const { conditions, attributes = [], pieces, goals } = catalogue;
  return [
    {
      title: 'Conditions',
      introduction: 'Each example shows a difference from orthodox chess. Side effects of a move stand in brackets.',
      articles: conditions.map((condition) => ({
        word: condition.name,
        definition: definitionOf(condition),
        example: () => condition.sample?.example ?? conditionExample(samplesOfCondition(condition, catalogue)),
      })),
    },
    {
      title: 'Kinds of men',
      introduction: 'These words stand before a piece, as in "white Royal Gf3".',
      articles: attributes.map((attribute) => ({
        word: attribute.name,
        definition: definitionOf(attribute),
        example: () => attribute.sample?.example ?? conditionExample([sampleOfAttribute(attribute, catalogue)]),
      })),
    },
    {
      title: 'Pieces',
      introduction: `Each example gives the moves of a white one among ${pieceScene()}.`,
      articles: pieces.map((piece) => ({
        word: piece.symbol,
        name: piece.name,
        definition: piece.definition,
        example: () => pieceExample(piece, catalogue),
      })),
    },
    {
      title: 'Goals',
      introduction:
        'The sign stands in a stipulation before the number of moves, as in "h=2". A square follows z: "ser-ze45".',
      articles: goals.map(({ name, definition }) => ({
        word: makeGoal({ name }),
        name: name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
        definition,
      })),
    },
    {
      title: 'Refused combinations',
      introduction:
        'A name stands for its whole family, as Circe does for MirrorCirce. Commas and strokes part alternatives.',
      articles: (catalogue.refusals ?? []).map(articleOnRefusal),
    },
  ];
}
