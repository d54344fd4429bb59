import type { Square } from '../../board/square.js';
import { ALPHABETS, lettersOf } from '../../notation/letters.js';
import { InputError } from '../../problem/error.js';
import type { PlacedMan } from '../../problem/man.js';
import type { ConditionUse, Problem, Setting } from '../../problem/problem.js';
import type { Stipulation } from '../../problem/stipulation.js';
import { settingsOf } from '../../problem/twins.js';
import type { Catalogue } from '../../rules/condition.js';
import { has, hasWords, type Mention, mentionsIn } from '../everyday/mentions.js';
import { isOrthodox, SOME_FAIRY_PIECE } from '../everyday/piece-names.js';

/** `AntipodeanCirce` and `Circe Antipodes` have the same parts. */
function partsOf(words: string): string[] {
  const parts =
    words.replace(/(?:Black)?Maximummer/, 'Maximummer').match(/PWC|Take&Make|Make&Take|\p{Lu}?\P{Lu}*/gu) ?? [];
  return parts.map((part) => part.trim().toLowerCase().slice(0, 6)).filter((part) => part && part !== 'chess');
}

function settingsOrDiagram(problem: Problem): Setting[] {
  const diagram = { ...problem, swapped: false };
  try {
    return problem.twins.length > 0 ? [diagram, ...settingsOf(problem)] : [diagram];
  } catch (error) {
    if (error instanceof InputError) return [diagram];
    throw error;
  }
}

/** What an entry has, in its diagram or in any twin. A line that says no more than this changes nothing. */
export class Facts {
  readonly men: readonly PlacedMan[];
  readonly conditions: readonly ConditionUse[];
  readonly stipulations: readonly Stipulation[];
  /** By the lines of the solution. */
  private afterEnd: Map<string, boolean> | undefined;
  private played: Set<Square> | undefined;

  constructor(
    readonly problem: Problem,
    readonly catalogue: Catalogue,
  ) {
    const settings = settingsOrDiagram(problem);
    this.men = [...new Set(settings.flatMap(({ men }) => men))];
    this.conditions = [...new Set(settings.flatMap(({ conditions }) => conditions))];
    this.stipulations = [...new Set(settings.map(({ stipulation }) => stipulation))];
  }

  /** How many parts a), b), ... it has. */
  get parts(): number {
    return this.problem.twins.length + (this.problem.zeroposition ? 0 : 1);
  }

  /** Whether it has every condition that Popeye's words name, or a kind of it. */
  hasConditions(words: string): boolean {
    const phrases = [
      ...this.conditions.map(({ name, parameters }) =>
        [name.replace(/^PWC|^ContraP/, 'Circe$&'), ...parameters].join(' '),
      ),
      ...this.men.flatMap(({ attributes = [] }) => attributes),
    ].map(partsOf);
    const isAnti = (parts: string[]) => parts.includes('anti');
    return words.split(/ (?=Black)/).every((name) => {
      const wanted = partsOf(name);
      return phrases.some((parts) => isAnti(parts) === isAnti(wanted) && wanted.every((part) => parts.includes(part)));
    });
  }

  hasKeyword(keyword: string): boolean {
    const [wanted] = partsOf(keyword);
    const opposite = { Calvet: 'Cheylan', RexExclusive: 'RexInclusive' }[keyword];
    // Kings are included unasked in all but these.
    const isMoot =
      this.conditions.length > 0 &&
      !this.hasConditionLike(/^(?!Anti[CS]|Mars)\S*(?:Circe(?<!AntiCirce)|PWC|Parrain|Phantom|Madrasi|Isardam)/);
    if (keyword === 'RexInclusive' && isMoot) return true;
    if (opposite)
      return this.conditions.length > 0 && !this.conditions.some(({ parameters }) => parameters.includes(opposite));
    return this.conditions.some(
      ({ name, parameters }) => parameters.includes(keyword) || partsOf(name).includes(wanted),
    );
  }

  hasConditionLike(pattern: RegExp): boolean {
    return this.conditions.some(({ name, parameters }) => pattern.test([name, ...parameters].join(' ')));
  }

  hasPiece(symbol: string): boolean {
    if (symbol === SOME_FAIRY_PIECE) return this.men.some(({ piece }) => !isOrthodox(piece));
    return this.men.some(({ piece }) => piece === symbol) || this.hasKeyword(symbol);
  }

  /** Whether it has the condition, the piece or the kind of man that is named. */
  hasRule({ kind, value }: Mention): boolean {
    if (kind === 'piece') return this.hasPiece(value);
    if (kind === 'colour') return this.men.some(({ colour }) => colour === value) || this.hasKeyword('PionNeutre');
    return this.hasConditions(value);
  }

  menOn(square: Square): PlacedMan[] {
    return this.men.filter((man) => man.square === square);
  }

  /** Whether a man stands on a square that letters such as `bP` or `Кр` can name, in any language. */
  hasLettered(letters: string, square: Square): boolean {
    const [, prefix = '', symbol] = /^([wbsnzбч](?=.))?(.*?)\.?$/u.exec(letters) ?? [];
    const colours = { w: 'white', б: 'white', n: 'neutral', '': '' }[prefix] ?? 'black';
    const isNamed = ({ piece }: PlacedMan) =>
      !/\p{L}/u.test(symbol) ||
      (piece === 'S' && /^(?:N|Kt)$/.test(symbol)) ||
      (!isOrthodox(piece) && piece.startsWith(symbol)) ||
      ALPHABETS.slice(0, 6).some((alphabet) =>
        lettersOf(piece, alphabet).some((own) => own.toUpperCase() === symbol.toUpperCase()),
      );
    return this.menOn(square).some((man) => man.colour.startsWith(colours) && isNamed(man));
  }

  /** Whether a word is in a composer's name, of those that stand above it. */
  isCredited(word: string): boolean {
    return (this.problem.credit.authors ?? []).some((name) => name.split(/[\s,.]+/).includes(word));
  }

  get hasPlay(): boolean {
    return this.problem.intention.solution !== undefined;
  }

  /** Whether a line of the solution has only prose between it and a mate or a stalemate, and so carries on no play. */
  followsEnd(line: string): boolean {
    if (!this.afterEnd) {
      this.afterEnd = new Map();
      let hasEnded = false;
      for (const one of (this.problem.intention.solution ?? '').split('\n')) {
        this.afterEnd.set(one.trim(), hasEnded);
        const endsPlay = /[#=‡]$/.test(one.trimEnd());
        const mentions: Mention[] = endsPlay || !hasEnded ? [] : mentionsIn(one, this.catalogue);
        hasEnded = endsPlay || (hasEnded && !(has(mentions, 'play', 'square') && !hasWords(mentions)));
      }
      // A line that is not in the solution comes after all of it.
      this.afterEnd.set('', hasEnded);
    }
    return this.afterEnd.get(line.trim()) ?? this.afterEnd.get('') ?? false;
  }

  /** Whether the author's moves touch a square. */
  isPlayed(square: Square): boolean {
    this.played ??= new Set(
      (this.problem.intention.solution ?? '').split('\n').flatMap((line) => {
        const mentions = mentionsIn(line, this.catalogue);
        const isProse = hasWords(mentions);
        return mentions.flatMap(({ kind, squares }) => (kind === 'play' || !isProse ? squares : []));
      }),
    );
    return this.played.has(square);
  }
}
