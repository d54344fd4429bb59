import { DomUtils, parseDocument } from 'htmlparser2';

// Word turns a typed `b) ` or `1. ` into a list, and keeps only the recipe of its label, which mammoth leaves out.
// Without its label a twin is no twin, so the labels are written back into the text.

type Parent = Parameters<typeof DomUtils.getChildren>[0];
type XmlElement = NonNullable<ReturnType<typeof DomUtils.findOne>>;

const parse = (xml: string) => parseDocument(xml, { xmlMode: true, withEndIndices: true });
const childrenOf = (parent: Parent | undefined, name: string): XmlElement[] =>
  parent ? DomUtils.getElementsByTagName(name, DomUtils.getChildren(parent), false) : [];
const childOf = (parent: Parent | undefined, name: string): XmlElement | undefined => childrenOf(parent, name)[0];
const settingOf = (parent: Parent | undefined, name: string): string | undefined =>
  childOf(parent, name)?.attribs['w:val'];
const indexBy = (elements: readonly XmlElement[], attribute: string): Map<string | undefined, XmlElement> =>
  new Map(elements.map((element) => [element.attribs[attribute], element]));

const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const MAX_LEVEL = 8;

function numeral(number: number, format = 'decimal'): string {
  if (format === 'none') return '';
  let text = String(number);
  if (format.endsWith('Letter') && number >= 1 && number <= 26) text = (number + 9).toString(36);
  if (format.endsWith('Roman') && number >= 1 && number < 40) text = 'X'.repeat(number / 10) + ROMAN_UNITS[number % 10];
  return format.startsWith('upper') ? text.toUpperCase() : text.toLowerCase();
}

/** The lists of a document, and how far each has counted. */
class Lists {
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly definitions: Map<string | undefined, XmlElement>;
  /** By definition: lists that share one count on together, unless they set their own start. */
  private readonly counts = new Map<XmlElement | undefined, number[]>();
  private readonly begun = new Set<string>();

  constructor(xml: string) {
    const root = childOf(parse(xml), 'w:numbering');
    this.lists = indexBy(childrenOf(root, 'w:num'), 'w:numId');
    this.definitions = indexBy(childrenOf(root, 'w:abstractNum'), 'w:abstractNumId');
  }

  /** Counts one more item. A bullet has no label. */
  nextLabel(id: string | undefined, level: number): string {
    const list = this.lists.get(id);
    const definition = this.definitions.get(settingOf(list, 'w:abstractNumId'));
    const at = (parent: Parent | undefined, name: string, depth: number) =>
      indexBy(childrenOf(parent, name), 'w:ilvl').get(String(depth));
    const recipe = (depth: number) =>
      childOf(at(list, 'w:lvlOverride', depth), 'w:lvl') ?? at(definition, 'w:lvl', depth);
    if (!recipe(level) || !(level <= MAX_LEVEL) || settingOf(recipe(level), 'w:numFmt') === 'bullet') return '';
    const startOf = (depth: number) => Number(settingOf(recipe(depth), 'w:start') ?? 0);
    const counts = (this.counts.get(definition) ?? []).slice(0, level + 1);
    const restart = this.begun.has(`${id} ${level}`) ? undefined : at(list, 'w:lvlOverride', level);
    const next = counts[level] === undefined ? startOf(level) : counts[level] + 1;
    counts[level] = Number(settingOf(restart, 'w:startOverride') ?? next);
    this.counts.set(definition, counts);
    this.begun.add(`${id} ${level}`);
    return (settingOf(recipe(level), 'w:lvlText') ?? '')
      .slice(0, 80)
      .replace(/%([1-9])/g, (_, place) =>
        numeral(counts[place - 1] ?? startOf(place - 1), settingOf(recipe(place - 1), 'w:numFmt')),
      );
  }
}

/** A document's XML, with the label of each numbered paragraph as its first words. */
export function withLabels(document: string, numbering: string, styles: string): string {
  const lists = new Lists(numbering);
  const styleById = indexBy(childrenOf(childOf(parse(styles), 'w:styles'), 'w:style'), 'w:styleId');
  let labelled = '';
  let done = 0;
  for (const properties of DomUtils.getElementsByTagName('w:pPr', parse(document))) {
    // A tracked change keeps the former properties, and Word writes a text box twice.
    if (!isShown(properties)) continue;
    const style = childOf(styleById.get(settingOf(properties, 'w:pStyle')), 'w:pPr');
    const item = childOf(properties, 'w:numPr') ?? childOf(style, 'w:numPr');
    const label = item && lists.nextLabel(settingOf(item, 'w:numId'), Number(settingOf(item, 'w:ilvl') ?? 0));
    if (!label) continue;
    const end = (properties.endIndex ?? 0) + 1;
    const escaped = label.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    labelled += `${document.slice(done, end)}<w:r><w:t xml:space="preserve">${escaped} </w:t></w:r>`;
    done = end;
  }
  return labelled + document.slice(done);
}

function isShown(properties: XmlElement): boolean {
  for (let above = properties.parent; above; above = above.parent) {
    if ('name' in above && ['w:pPrChange', 'mc:Choice'].includes(above.name)) return false;
  }
  return !childOf(childOf(properties, 'w:rPr'), 'w:del');
}

/** The paragraphs of a part that mammoth does not read, such as a page header. */
export const paragraphsOf = (xml: string): string[] =>
  DomUtils.getElementsByTagName('w:p', parse(xml)).map((paragraph) =>
    DomUtils.findAll(({ name }) => name === 'w:t' || name === 'w:tab', paragraph.children)
      .map((element) => DomUtils.textContent(element) || ' ')
      .join(''),
  );
