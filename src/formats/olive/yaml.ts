import type { Node as Syntax } from 'js-yaml';
import { InputError } from '../../problem/error.js';
import { MAX_NESTING, MAX_PROBLEM_LENGTH } from '../limits.js';
import { yaml } from '../on-demand.cjs';
import type { Locate } from '../source.js';

/** A YAML value and its place. Every scalar stays text, whatever its tag: `2.10` is no number, and `=` no symbol. */
export interface Node {
  readonly offset: number;
  readonly text?: string;
  /** Of a list; of a map, its keys and values in turn. */
  items?: Node[];
  readonly isMap?: boolean;
  /** How it was written, in js-yaml's terms. A scalar's style tells `2` from `'2'`. */
  readonly form?: { readonly style: number; readonly tag: string; readonly value?: string };
  /** A merge key has put its pairs into another map. */
  isMerged?: boolean;
  /** Its length with all aliases written out. */
  size: number;
}

export type Pair = readonly [key: Node, value: Node];

export function pairsOf({ isMap, items = [] }: Node): Pair[] {
  return isMap ? items.flatMap((key, index): Pair[] => (index % 2 ? [] : [[key, items[index + 1]]])) : [];
}

/** The items of a list, or a lone value as if it were one. */
export function itemsOf(node: Node | undefined): Node[] {
  if (!node) return [];
  return (node.isMap || !node.items ? [node] : node.items).filter(({ text }) => text !== '');
}

/** All the text under a node, as people read it: YAML takes `Theme: Zilahi` for a map. */
export function proseOf(node: Node | undefined): string {
  if (!node?.items) return node?.text ?? '';
  const glue = (index: number) => (index === 0 ? '' : node.isMap && index % 2 ? ': ' : ', ');
  return node.items.map((item, index) => glue(index) + proseOf(item)).join('');
}

/** Puts the pairs of the maps after `<<` in its place. The map's own keys win, and then the earlier map's. */
function resolveMerges(map: Node, locate: Locate): void {
  const isMerge = ([key]: Pair) => key.text === '<<';
  const pairs = pairsOf(map);
  if (!pairs.some(isMerge)) return;
  const taken = new Set(pairs.map(([key]) => key.text));
  map.items = pairs.flatMap((pair) => {
    if (!isMerge(pair)) return pair;
    return itemsOf(pair[1]).flatMap((base) => {
      if (!base.isMap) throw new InputError('only maps can be merged by <<', locate(pair[0].offset));
      base.isMerged = true;
      return pairsOf(base).flatMap((added) => (taken.has(added[0].text) ? [] : taken.add(added[0].text) && added));
    });
  });
}

/** For a text whose faults no user sees. */
export const NOWHERE: Locate = () => ({ line: 1, column: 1 });

/** Mends what editors, typists and YACPDB's old exports do to YAML. Lines keep their numbers. */
export function mended(text: string): string {
  return text
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .replace(/^ *\t[ \t]*/gm, (indent) => indent.replaceAll('\t', '        '))
    .replaceAll('\t', ' ')
    .replace(/^( *)[\u2010-\u2015\u2212](?=\s)/gm, '$1-')
    .replace(/^[-\u2010-\u2015\u2212]+(?=\s|$)/, (dashes) => (dashes === '-' ? dashes : '---'))
    .replace(/^(stipulation:[ \t]+)(#[^\s"][^\n"\\]*)$/im, '$1"$2"')
    .replace(/^(stipulation: +"[^"\n]*)"( +\w[^\n"\\#]*)$/im, '$1$2"');
}

function eventsOf(text: string, locate: Locate) {
  try {
    return yaml().parseEvents(text, { maxDepth: MAX_NESTING });
  } catch (error) {
    if (!(error instanceof yaml().YAMLException)) throw error;
    throw new InputError(`not valid YAML: ${error.reason}`, locate(error.mark?.position ?? 0));
  }
}

/** Reads the documents of a text. An alias shares the node of its anchor, so nothing is ever expanded. */
export function parseYaml(text: string, locate: Locate): Node[] {
  const { EVENT_ID, SCALAR_STYLE, getScalarValue } = yaml();
  const documents: Node[] = [];
  const open: Node[] = [];
  const anchors = new Map<string, Node>();
  const add = (node: Node) => {
    const parent = open[open.length - 1];
    parent.items?.push(node);
    parent.size += node.size;
    if (parent.size > 2 * MAX_PROBLEM_LENGTH) throw new InputError('aliases make this problem too long', locate(0));
  };
  for (const event of eventsOf(text, locate)) {
    if (event.type === EVENT_ID.DOCUMENT) open.push({ offset: 0, items: documents, size: 0 });
    else if (event.type === EVENT_ID.POP) {
      const node = open.pop() as Node;
      resolveMerges(node, locate);
      if (open.length > 0) add(node);
    } else if (event.type === EVENT_ID.ALIAS) {
      const node = anchors.get(text.slice(event.anchorStart, event.anchorEnd));
      if (!node || open.includes(node))
        throw new InputError('this alias refers to nothing complete', locate(event.anchorStart));
      add(node);
    } else {
      let node: Node;
      const form = { style: event.style, tag: event.tagStart < 0 ? '' : text.slice(event.tagStart, event.tagEnd) };
      if (event.type === EVENT_ID.SCALAR) {
        const value = getScalarValue(text, event);
        const isNull = event.style === SCALAR_STYLE.PLAIN && /^(?:~|null)$/.test(value);
        node = {
          offset: event.valueStart,
          text: isNull ? '' : value,
          form: { ...form, value },
          size: value.length + 1,
        };
        add(node);
      } else {
        node = { offset: event.start, items: [], isMap: event.type === EVENT_ID.MAPPING, form, size: 1 };
        open.push(node);
      }
      if (event.anchorStart >= 0) anchors.set(text.slice(event.anchorStart, event.anchorEnd), node);
    }
  }
  return documents;
}

/** The comments of a text that is valid YAML, each with its `#`. */
export function commentsIn(text: string): string[] {
  const { EVENT_ID, parseEvents } = yaml();
  const gaps: string[] = [];
  let end = 0;
  for (const event of parseEvents(text, {})) {
    if (event.type !== EVENT_ID.SCALAR || event.valueStart < 0) continue;
    gaps.push(text.slice(end, event.valueStart));
    end = event.valueEnd;
  }
  return [...gaps, text.slice(end)].flatMap((gap) => gap.match(/(?<!\S)#.*/g) ?? []);
}

/** Old versions of Olive wrote these tags, and today's cannot load them. */
export const PYTHON_TAG = /!!python\/(?:unicode|str)\b/;

function syntaxOf(node: Node): Syntax {
  const { DUMP_SCHEMA, SCALAR_STYLE, COLLECTION_STYLE, strTag, seqTag, mapTag } = yaml();
  const { style = COLLECTION_STYLE.BLOCK, tag = '', value = '' } = node.form ?? {};
  const tagged = tag !== '' && !PYTHON_TAG.test(tag);
  const common = ({ tagName }: { tagName: string }) => ({ style, tagged, tag: tagged ? tag : tagName });
  if (!node.items) {
    const type = style === SCALAR_STYLE.PLAIN && !tag ? DUMP_SCHEMA.resolveImplicitScalarTag(value).tag : strTag;
    return { kind: 'scalar', value, ...common(type) } as Syntax;
  }
  if (!node.isMap) return { kind: 'sequence', items: node.items.map(syntaxOf), ...common(seqTag) } as Syntax;
  const items = pairsOf(node).map(([key, value]) => ({ key: syntaxOf(key), value: syntaxOf(value) }));
  return { kind: 'mapping', items, ...common(mapTag) } as Syntax;
}

/** Writes a node in the styles that it was read in, with its aliases written out. */
export function makeYaml(node: Node): string {
  const { present, DUMP_SCHEMA } = yaml();
  return present([{ contents: syntaxOf(node), directives: [] }], { schema: DUMP_SCHEMA, lineWidth: -1 });
}

/** Plain data as a node. Lists and maps from `flowLevel` down stand on one line. */
export function nodeOf(value: unknown, flowLevel = -1): Node {
  return parseYaml(yaml().dump(value, { flowLevel, lineWidth: -1, noRefs: true }), NOWHERE)[0];
}

export const listOf = (items: Node[], like?: Node): Node => ({
  ...{ offset: 0, size: 0, items },
  ...(like?.items && !like.isMap && { form: like.form }),
});

export const mapOf = (pairs: readonly Pair[]): Node => ({ ...listOf(pairs.flat()), isMap: true });
