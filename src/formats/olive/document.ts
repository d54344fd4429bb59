import type { Square } from '../../board/square.js';
import { InputError, type Location } from '../../problem/error.js';
import type { Colour, PlacedMan } from '../../problem/man.js';
import { twinLetter } from '../../problem/twins.js';
import type { Catalogue } from '../../rules/condition.js';
import { accountFor } from '../account/account.js';
import { isLoneWord } from '../account/lone-name.js';
import type { Draft } from '../draft.js';
import { nearMiss, suggestion } from '../near-miss.js';
import { readColouredMen } from '../popeye/men.js';
import { parseWhole } from '../popeye/parse.js';
import { type Vocabulary, vocabularyOf } from '../popeye/vocabulary.js';
import { quoted } from '../source.js';
import { namesConditions } from '../text/conditions.js';
import { readDemand } from '../text/demand.js';
import { parseTypedTwin } from '../text/twins.js';
import { readAward, readComment, readSource } from './credit.js';
import { fieldOf, keyOf } from './keys.js';
import { agreesWithLegend } from './legend.js';
import { readOption } from './options.js';
import { itemsOf, type Node, pairsOf, proseOf } from './yaml.js';

const COLOURS = ['white', 'black', 'neutral'];
/** A slip in one of these keys would change the problem or its verdict. */
const WEIGHTY_KEYS = ['algebraic', 'stipulation', 'options', 'conditions', 'twins', 'solution', 'intended-solutions'];
/** These refer to the rest of the problem, as the twin `Rh1-g1` does. */
const LATE_KEYS = ['twins', 'legend', 'comments'];
/** YACPDB's keys that say nothing about the problem's rules. */
const IDLE_KEYS = ['reprints', 'foreignids', 'glyphs', 'id', 'ash', 'transliterations'];

const lineOf = (key: string, node: Node): string => `${key}: ${proseOf(node).replace(/\s+/g, ' ').trim()}`;

/** Reads one document of a collection into a draft. */
export class DocumentReader {
  private vocabulary: Vocabulary;
  /** A key that is repeated here has been taken for a comment by the user. */
  private comments = new Set<string>();

  constructor(
    private readonly draft: Draft,
    private readonly catalogue: Catalogue,
    private readonly locate: (offset: number) => Location,
  ) {
    this.vocabulary = vocabularyOf('english', catalogue);
  }

  read(document: Node): void {
    this.at(document, () => {
      const fields = this.fields(document);
      this.comments = new Set(itemsOf(fields.get('comments')).map(proseOf));
      this.each(fields.get('pieces'), (pieces) => this.readPieces(pieces));
      const turn = (key: string) => (key === 'algebraic' ? 0 : LATE_KEYS.includes(key) ? 2 : 1);
      for (const [key, node] of [...fields].sort(([a], [b]) => turn(a) - turn(b)))
        this.at(node, () => this.readField(key, node));
      if (!fields.has('algebraic')) throw new InputError('the position is missing: there is no key "algebraic"');
    });
  }

  private at(node: Node, read: () => void): void {
    this.draft.attempt(read, () => this.locate(Math.max(node.offset, 0)));
  }

  private each(node: Node | undefined, read: (item: Node) => void): void {
    for (const item of itemsOf(node)) this.at(item, () => read(item));
  }

  private text(node: Node | undefined): string {
    if (node?.items?.length) throw new InputError('expected text, not a list or a map', this.locate(node.offset));
    return node?.text ?? '';
  }

  private fields(node: Node): Map<string, Node> {
    const fields = new Map<string, Node>();
    if (!node.isMap && (node.text || node.items?.length)) throw new InputError('expected keys and values');
    for (const [key, value] of pairsOf(node)) {
      const name = keyOf(key);
      if (fields.has(name)) throw new InputError(`the key ${quoted(name)} occurs twice`, this.locate(key.offset));
      fields.set(name, value.offset < 0 ? { ...value, offset: key.offset } : value);
    }
    return fields;
  }

  private readField(key: string, node: Node): void {
    const { draft } = this;
    const field = fieldOf(key);
    switch (field) {
      case 'algebraic':
        if (key === 'legend') this.readLegend(node);
        else for (const [colour, men] of this.fields(node)) this.at(men, () => this.readMen(colour, men, draft.men));
        break;
      case 'position-a':
        this.readPositionA(node);
        break;
      case 'stipulation':
        readDemand(draft, this.text(node), this.vocabulary, this.locate(node.offset));
        break;
      case 'options':
        this.each(node, (item) => readOption(draft, this.text(item), this.vocabulary));
        break;
      case 'twins':
        this.readTwins(node);
        break;
      case 'solution':
        this.readSolution(node);
        break;
      case 'intended-solutions':
        if (this.text(node).trim()) draft.intention.count = this.text(node).trim();
        break;
      case 'authors':
      case 'keywords':
        this.each(node, (item) => draft.note(field, proseOf(item)));
        break;
      case 'comments':
        this.each(node, (item) => readComment(draft, proseOf(item), this.locate(item.offset)));
        break;
      case 'title':
        draft.addTitle(proseOf(node));
        break;
      case 'source':
        readSource(draft, key, node);
        break;
      case 'award':
        readAward(draft, node);
        break;
      case undefined:
        this.readOtherKey(key, node);
    }
  }

  private readOtherKey(key: string, node: Node): void {
    if (node.isMerged) return;
    // `location` is no slip for `solution`.
    if (key && nearMiss(key, WEIGHTY_KEYS)?.[0] === key[0])
      throw new InputError(`unknown key ${quoted(key)}${suggestion(key, WEIGHTY_KEYS)}`);
    const text = lineOf(key, node);
    if (!proseOf(node).trim() || this.comments.has(text)) return;
    if (IDLE_KEYS.includes(key)) this.draft.note('comments', text);
    else accountFor(this.draft, { text, location: this.locate(node.offset) }, this.vocabulary);
  }

  private readLegend(node: Node): void {
    const { draft, vocabulary } = this;
    const text = lineOf('legend', node);
    if (!agreesWithLegend(draft.men, node, vocabulary) && !this.comments.has(text))
      draft.addUnread(text, this.locate(node.offset));
  }

  private readPieces(node: Node): void {
    for (const [symbol, walk] of this.fields(node)) {
      this.at(walk, () => this.draft.define(symbol, this.text(walk), this.catalogue));
    }
    this.vocabulary = vocabularyOf('english', this.catalogue, this.draft.ownPieces);
  }

  private readPositionA(node: Node): void {
    const men: PlacedMan[] = [];
    const imitators: Square[] = [];
    for (const [key, list] of this.fields(node)) {
      if (key !== 'imitators') this.at(list, () => this.readMen(key, list, men));
      else
        this.each(list, (item) =>
          imitators.push(...parseWhole(this.text(item), this.vocabulary, (scanner) => scanner.takeSquares())),
        );
    }
    this.draft.start = { men, ...(imitators.length > 0 && { imitators }) };
  }

  private readMen(colour: string, list: Node, men: PlacedMan[]): void {
    if (!COLOURS.includes(colour))
      throw new InputError(`unknown colour ${quoted(colour)}${suggestion(colour, COLOURS)}`);
    this.each(list, (item) => {
      const before = men.length;
      const text = this.text(item).replace(/^[a-h][1-8]$/i, 'P$&');
      parseWhole(text, this.vocabulary, (scanner) => {
        readColouredMen(scanner, colour as Colour, men);
        if (men.length === before) throw scanner.expected('a piece and its square, such as Sb1');
      });
    });
  }

  private readTwins(node: Node): void {
    const { draft } = this;
    const twins = [...this.fields(node)].filter(
      ([key, twin]) => key !== 'a' || !/^(?:diagram)?$/i.test(this.text(twin)),
    );
    twins.sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1));
    draft.zeroposition = twins[0]?.[0] === 'a';
    twins.forEach(([key, twin], index) => {
      this.at(twin, () => {
        const letter = twinLetter(index + (draft.zeroposition ? 0 : 1));
        if (key !== letter) throw new InputError(`expected twin ${letter}, not ${quoted(key)}`);
        draft.addTwin({
          ...parseTypedTwin(this.text(twin), draft, this.vocabulary),
          location: this.locate(twin.offset),
        });
      });
    });
  }

  private readSolution(node: Node): void {
    this.each(node, (item) => {
      // YACPDB's exports put quotation marks inside the text.
      const text = proseOf(item)
        .trimEnd()
        .replace(/^"([^"]*)"$/, '$1');
      const location = this.locate(item.offset);
      this.draft.addSolution(text, location);
      // Prose in this field is comment, but for a line that is nothing but a rule, or may be.
      for (const line of text
        .replace(/\{[^{}]*\}/g, '')
        .split('\n')
        .map((one) => one.trim())) {
        if (/^[^\d]{4,80}$/.test(line) && (isLoneWord(line) || namesConditions(line, this.vocabulary)))
          accountFor(this.draft, { text: line, location, role: 'play', keep: () => {} }, this.vocabulary);
      }
    });
  }
}
