import { suggestion } from '../formats/near-miss.js';
import type { Node } from '../formats/olive/yaml.js';
import { vocabularyOf } from '../formats/popeye/vocabulary.js';
import { quoted, type ReadOptions, typewritten } from '../formats/source.js';
import { parseAnyConditions } from '../formats/text/conditions.js';
import { InputError } from '../problem/error.js';
import { makeStipulation, parseStipulation } from '../problem/stipulation.js';
import type { Catalogue } from '../rules/condition.js';
import { parseTheme } from '../themes/names.js';
import type { Policy, Range, Section, SectionRules, Selection, ThemeRule, TourneyRules } from './rules.js';
import { folded, type Readers, YamlReader } from './yaml-reader.js';

const POLICIES: Record<string, Policy> = {
  ...{ allowed: 'allowed', yes: 'allowed', true: 'allowed', required: 'required' },
  ...{ banned: 'banned', no: 'banned', false: 'banned', none: 'banned' },
};

const ALIASES = { stipulation: 'stipulations', theme: 'themes', neutralking: 'neutralKings' } as const;
const MAX_SECTIONS = 50;

/** `h#2`, or `h#` for any length. */
function parseKind(text: string): string {
  if (/\d$/.test(text)) return makeStipulation(parseStipulation(text));
  return makeStipulation(parseStipulation(`${text.replace(/n$/i, '')}1`)).slice(0, -1);
}

function parseNumber(text: string): number {
  if (!/^\d{1,6}(\.5)?$/.test(text)) throw new InputError(`${quoted(text)} is not a number`);
  return Number(text);
}

/** `2`, `2-4`, `at least 2`, `2+` or `at most 12`. */
function parseRange(text: string): Range {
  const [, least, more] = /^(?:(?:at least|min\.?) ?(\S+)|(\S+?)(?:\+| or more))$/i.exec(text) ?? [];
  if (least ?? more) return { min: parseNumber(least ?? more) };
  const [, most] = /^(?:at most|up to|max\.?) ?(\S+)$/i.exec(text) ?? [];
  if (most) return { max: parseNumber(most) };
  const ends = text.split(/-|\.\.|\bto\b/, 3);
  if (ends.length > 2) throw new InputError('expected a number, a range such as 2-4, or min and max');
  const [min, max = min] = ends.map((end) => parseNumber(end.trim()));
  return { min, max };
}

class RulesReader extends YamlReader {
  private readonly catalogue: Catalogue;

  constructor(text: string, { file, catalogue }: ReadOptions) {
    super(text, file, 'rule');
    this.catalogue = catalogue;
  }

  rules(): TourneyRules {
    return this.whole((node) => {
      // Rules that were lost in saving must not make every entry eligible.
      if (!node)
        throw new InputError('there are no rules here; write one such as "stipulations: h#2", or give no rules file');
      const readers = {
        name: (value: Node) => this.prose(value),
        ...this.readers,
        sections: (value: Node) => this.sections(value),
      };
      return this.map<TourneyRules>(node, readers, ALIASES);
    });
  }

  private get readers(): Readers<SectionRules> {
    const policy = (value: Node) => this.policy(value);
    const vocabulary = vocabularyOf('english', this.catalogue);
    return {
      stipulations: (value) => this.list(value, parseKind),
      moves: (value) => this.range(value),
      men: (value) => this.range(value),
      // Announcements ask for a least number.
      phases: (value) => (/^\d+$/.test(value.text ?? '') ? { min: this.range(value).min } : this.range(value)),
      conditions: (value) => this.selection(value, (text) => parseAnyConditions(text, vocabulary)),
      pieces: (value) => this.selection(value, (text) => [this.piece(text)]),
      themes: (value) => this.themes(value),
      neutrals: policy,
      neutralKings: policy,
      twins: policy,
      zeropositions: policy,
      duplex: policy,
      promotedForce: policy,
      obtrusiveForce: policy,
      illegalPositions: policy,
      entriesPerComposer: (value) => parseNumber(this.text(value)),
    };
  }

  private sections(node: Node): Section[] {
    const sections = this.pairs(node, '"Helpmates: { stipulations: h# }"', (name, value) => ({
      name,
      rules: value.text === '' ? {} : this.map<SectionRules>(value, this.readers, ALIASES),
    }));
    if (sections.length === 0 || sections.length > MAX_SECTIONS)
      throw new InputError(`a tourney may have 1 to ${MAX_SECTIONS} sections`);
    if (new Set(sections.map(({ name }) => folded(name))).size < sections.length)
      throw new InputError('two sections have one name');
    return sections;
  }

  private themes(node: Node): ThemeRule {
    const names = (value: Node) => this.list(value, (text) => parseTheme(text).name);
    return node.isMap ? this.map<ThemeRule>(node, { required: names, oneOf: names }) : { required: names(node) };
  }

  private policy(node: Node): Policy {
    return this.choice(this.text(node), POLICIES, 'allowed, banned or required');
  }

  private range(node: Node): Range {
    const number = (value: Node) => parseNumber(this.text(value));
    const range = node.isMap
      ? this.map<Range>(node, { min: number, max: number })
      : parseRange(typewritten(this.text(node)));
    if ((range.min ?? 0) > (range.max ?? Infinity)) throw new InputError('this range ends before it begins');
    return range;
  }

  private selection<Item>(node: Node, parse: (text: string) => Item[]): Selection<Item> {
    if (node.text !== undefined && Object.hasOwn(POLICIES, folded(node.text))) {
      return { allowed: {}, banned: { allowed: [] }, required: { some: true } }[this.policy(node)];
    }
    const items = (value: Node) => this.list(value, parse).flat();
    return this.map<Omit<Selection<Item>, 'some'>>(node, { required: items, allowed: items, banned: items });
  }

  private piece(text: string): string {
    const { pieces } = this.catalogue;
    const piece = pieces.find(({ symbol, name }) => [symbol, name].some((word) => folded(word) === folded(text)));
    if (piece) return piece.symbol;
    const names = pieces.map(({ name }) => name);
    throw new InputError(`unknown piece ${quoted(text)}${suggestion(text, names)}`);
  }
}

/** Reads a tourney's rules from YAML. Throws a located InputError at the first word that it does not know. */
export const readRules = (text: string, options: ReadOptions): TourneyRules => new RulesReader(text, options).rules();
