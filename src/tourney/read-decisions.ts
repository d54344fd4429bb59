import { nearMiss, suggestion } from '../formats/near-miss.js';
import type { Node } from '../formats/olive/yaml.js';
import { quoted } from '../formats/source.js';
import { InputError } from '../problem/error.js';
import { namesOn } from './composers.js';
import type { Decision, Decisions, EntryName } from './decisions.js';
import { folded, YamlReader } from './yaml-reader.js';

const GENERAL = ['composers', 'leave-out', 'last-packet'];
const ANSWERS = { yes: true, true: true, no: false, false: false };
const LEFT_OUT_WORDS = { unsound: 'unsound', ineligible: 'ineligible', noteligible: 'ineligible' } as const;
const SHORT_FORMS: Record<string, Decision> = {
  withdrawn: { withdrawn: true },
  ignored: { ignored: true },
  ineligible: { eligible: false },
  eligible: { eligible: true },
};
const ALIASES = { composer: 'composers', name: 'composers', condition: 'conditions' } as const;

function parseEntryName(text: string): EntryName {
  const [, number] = /^(?:n[or]\.? ?)?(\d{1,6})$/i.exec(text) ?? [];
  if (number) return Number(number);
  const [, file = text, place] = /^(.+?) ?#([1-9]\d{0,5})$/.exec(text) ?? [];
  return { file, ...(place && { place: Number(place) }) };
}

class DecisionsReader extends YamlReader {
  /** A name may come again, so that the lines that a run suggests can be added as they are. */
  decisions(): Decisions {
    return this.whole((node) => {
      const parts = node ? this.pairs(node, '"3: withdrawn"', (name, value, key) => this.part(name, value, key)) : [];
      return {
        ...Object.assign({}, ...parts),
        entries: parts.flatMap(({ entries = [] }) => entries),
        composers: parts.flatMap(({ composers = [] }) => composers),
      };
    });
  }

  private part(name: string, value: Node, key: Node): Decisions {
    if (/^composers?$/.test(folded(name))) return { composers: this.composers(value) };
    if (folded(name) === 'lastpacket') return { lastPacket: this.packet(value) };
    if (folded(name) === 'leaveout')
      return { leaveOut: this.list(value, (word) => this.choice(word, LEFT_OUT_WORDS, 'unsound or ineligible')) };
    const entry = parseEntryName(name);
    if (typeof entry !== 'number' && !/[./]/.test(name) && nearMiss(name, GENERAL))
      throw new InputError(`unknown decision ${quoted(name)}${suggestion(name, GENERAL)}`);
    return { entries: [{ entry, ...this.decision(value), location: this.locate(key) }] };
  }

  private packet(node: Node): number {
    const text = this.text(node);
    if (!/^(?:\d{1,6}|none)$/i.test(text)) throw new InputError(`expected a number or none, not ${quoted(text)}`);
    return Number(text) || 0;
  }

  /** A name may have a comma, so only a YAML list parts them. */
  private names(node: Node): string[] {
    if (node.isMap) throw new InputError('expected a name, or a list of names');
    return (node.items ?? [node]).flatMap((item) => namesOn(this.prose(item)));
  }

  private composers(node: Node): Decisions['composers'] {
    return this.pairs(node, '"Composer A: [C. A]"', (name, value) => ({
      name,
      spellings: value.text === '' ? [] : this.names(value),
    }));
  }

  private decision(node: Node): Decision {
    if (!node.isMap) return this.shortDecision(this.text(node));
    const prose = (value: Node) => this.prose(value);
    const answer = (value: Node) => this.choice(this.text(value), ANSWERS, 'yes or no');
    const decision = this.map<Decision>(
      node,
      {
        composers: (value) => this.names(value),
        dedication: prose,
        replaces: (value) => this.replaced(this.text(value)),
        withdrawn: answer,
        ignored: answer,
        testedBy: prose,
        conditions: (value) => this.list(value, String),
        pieces: (value) =>
          Object.fromEntries(this.pairs(value, '"JO: joker"', (letters, name) => [this.symbol(letters), prose(name)])),
        definition: prose,
        comment: prose,
        section: prose,
        eligible: answer,
        unread: (value) => this.choice(this.text(value), { ignored: 'ignored' } as const, 'ignored'),
      },
      ALIASES,
    );
    if (!decision.testedBy && (decision.conditions ?? decision.pieces))
      throw new InputError('a rule that fairymate lacks needs "tested-by"');
    return decision;
  }

  private symbol(letters: string): string {
    if (!/^[a-z\d]{1,2}$/i.test(letters))
      throw new InputError(`a piece has one or two letters, not ${quoted(letters)}`);
    return letters.toUpperCase();
  }

  private replaced(text: string): Decision['replaces'] {
    return /^(?:none|no|nothing|false)$/i.test(text) ? 'none' : parseEntryName(text);
  }

  private shortDecision(text: string): Decision {
    const [, replaced] = /^replaces\s+(.+)/i.exec(text) ?? [];
    if (replaced) return { replaces: this.replaced(replaced) };
    const [, testedBy] = /^tested[ -]by\s+(.+)/i.exec(text) ?? [];
    if (testedBy) return { testedBy };
    return this.choice(
      text,
      SHORT_FORMS,
      'withdrawn, ignored, "replaces 3", "tested by ..." or lines such as "comment: ..."',
    );
  }
}

/** Reads a controller's decisions from YAML. Throws a located InputError at the first word that it does not know. */
export const readDecisions = (text: string, { file }: { readonly file?: string } = {}): Decisions =>
  new DecisionsReader(text, file, 'decision').decisions();
