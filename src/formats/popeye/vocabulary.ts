import { LANGUAGES, type Language, PIECES } from '../../notation/letters.js';
import type { PieceUse } from '../../problem/problem.js';
import type { Catalogue, Condition } from '../../rules/condition.js';
import { WordList } from './word-list.js';
import * as words from './words.js';

type Spellings = [name: string, spelling: string][];

export const CIRCE_FAMILY = /Circe|Parrain|Immun|^(PWC|Phantom|Geneva|April)/;

function spellings(table: string, language: Language): Spellings {
  const column = LANGUAGES.indexOf(language);
  return table
    .trim()
    .split(/\s+/)
    .map((word) => word.split('/'))
    .map((forms) => [forms[0], forms[column] ?? forms[0]]);
}

/** Puts the catalogue's names in place of Popeye's where only the case differs. */
function merged(popeye: Spellings, ours: readonly string[]): Spellings {
  const byFolded = new Map(ours.map((name) => [name.toLowerCase(), name]));
  return popeye.map(([name, spelling]) => [byFolded.get(name.toLowerCase()) ?? name, spelling]);
}

/** The symbols of pieces, of which any two make a hunter: `R/B`. */
class PieceList extends WordList {
  override exactly(word: string): string | undefined {
    const parts = word.split('/').map((part) => super.exactly(part));
    return parts.length <= 2 && parts.every(Boolean) ? parts.join('/') : undefined;
  }

  override spell(symbol: string): string {
    return symbol.replace(/[^/]+/g, (part) => super.spell(part));
  }
}

/** The words of one language, with those that a catalogue and a problem's own pieces add. */
export class Vocabulary {
  private readonly lists = new Map<string, WordList>();

  constructor(
    readonly language: Language,
    readonly catalogue: Catalogue,
    private readonly ownPieces: readonly PieceUse[] = [],
  ) {}

  get commands(): WordList {
    return this.list('commands', words.COMMANDS, () => ['DefinePiece']);
  }

  get colours(): WordList {
    return this.list('colours', words.COLOURS);
  }

  get attributes(): WordList {
    return this.list('attributes', words.ATTRIBUTES, () => (this.catalogue.attributes ?? []).map(({ name }) => name));
  }

  get changes(): WordList {
    return this.list('changes', words.CHANGES);
  }

  get options(): WordList {
    return this.list('options', words.OPTIONS);
  }

  get conditions(): WordList {
    return this.list('conditions', words.CONDITIONS, () => this.catalogue.conditions.map(({ name }) => name));
  }

  /** Every word that may follow some condition. */
  get keywords(): WordList {
    return this.list('keywords', words.CIRCE_KEYWORDS + words.OTHER_KEYWORDS);
  }

  /** The words that may follow a condition, whether or not fairymate supports them there. */
  keywordsOf({ name, parameters }: Condition): WordList {
    const ours = parameters?.keywords ?? [];
    const family = CIRCE_FAMILY.test(name);
    return this.cached(`${name} keywords`, () => {
      const known = merged(
        spellings(words.CIRCE_KEYWORDS + (family ? '' : words.OTHER_KEYWORDS + words.COLOURS), this.language),
        ours,
      );
      return new WordList(family ? known : known.filter(([keyword]) => ours.includes(keyword)), ours);
    });
  }

  /** Symbols are never shortened: look them up with `exactly`. */
  get pieces(): WordList {
    return this.cached('pieces', () => {
      const own = this.ownPieces.map(({ symbol }): Spellings[number] => [symbol, symbol]);
      const ours = this.catalogue.pieces.map(({ symbol }) => symbol);
      return new PieceList([...own, ...spellings(PIECES, this.language)], ours);
    });
  }

  hasPiece(symbol: string): boolean {
    const has = (part: string) => [...this.catalogue.pieces, ...this.ownPieces].some((piece) => piece.symbol === part);
    return symbol.split('/').every(has);
  }

  private list(key: string, table: string, ours = (): string[] => []): WordList {
    return this.cached(key, () => new WordList(merged(spellings(table, this.language), ours()), ours()));
  }

  private cached(key: string, make: () => WordList): WordList {
    const list = this.lists.get(key) ?? make();
    this.lists.set(key, list);
    return list;
  }
}

const plain = new WeakMap<Catalogue, Partial<Record<Language, Vocabulary>>>();

export function vocabularyOf(language: Language, catalogue: Catalogue, ownPieces?: readonly PieceUse[]): Vocabulary {
  if (ownPieces?.length) return new Vocabulary(language, catalogue, ownPieces);
  const byLanguage = plain.get(catalogue) ?? {};
  plain.set(catalogue, byLanguage);
  byLanguage[language] ??= new Vocabulary(language, catalogue);
  return byLanguage[language];
}
