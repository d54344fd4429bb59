import { suggestion } from '../formats/near-miss.js';
import { InputError, type Location } from '../problem/error.js';

/** An entry by its number, or by its file and, if that holds several, its place there from 1. */
export type EntryName = number | { readonly file: string; readonly place?: number };

/** What the controller rules of one entry. It overrules what was read. */
export interface Decision {
  readonly composers?: readonly string[];
  readonly dedication?: string;
  /** The entry of which it is a correction; `none` if it is an entry of its own. */
  readonly replaces?: EntryName | 'none';
  readonly withdrawn?: boolean;
  /** The file is no entry. */
  readonly ignored?: boolean;
  /** The program that has found it sound. */
  readonly testedBy?: string;
  /** Its conditions that fairymate lacks, in the entry's words. */
  readonly conditions?: readonly string[];
  /** The names of its pieces that fairymate lacks, by their letters. */
  readonly pieces?: Readonly<Record<string, string>>;
  /** Of those rules, for the judge and the award. */
  readonly definition?: string;
  /** For the judge. */
  readonly comment?: string;
  readonly section?: string;
  readonly eligible?: boolean;
  /** The lines that were not read change nothing. */
  readonly unread?: 'ignored';
}

export interface EntryDecision extends Decision {
  readonly entry: EntryName;
  readonly location?: Location;
}

export const LEFT_OUT = ['unsound', 'ineligible'] as const;

export interface Decisions {
  readonly entries?: readonly EntryDecision[];
  /** Each is one person, with the other ways in which entries write the name. */
  readonly composers?: readonly { readonly name: string; readonly spellings: readonly string[] }[];
  /** The entries that the judge does not get. */
  readonly leaveOut?: readonly (typeof LEFT_OUT)[number][];
  /** The number of the packet that the judge has; 0 if he has none. */
  readonly lastPacket?: number;
}

/** One problem of a file, read or not. */
export interface Placed {
  readonly file: string;
  readonly place: number;
  /** The file holds nothing else. */
  readonly isAlone: boolean;
}

/** `a.eml`, or `a.eml#2`, as the decisions file names it. */
export const placeText = ({ file, place, isAlone }: Placed): string => (isAlone ? file : `${file}#${place}`);

/** The same as a key or a value of YAML. */
export function placeYaml(placed: Placed): string {
  const text = placeText(placed);
  return /^\p{L}[\p{L}\d_./#-]*$/u.test(text) ? text : JSON.stringify(text);
}

const plain = (file: string): string => file.normalize().replaceAll('\\', '/').replace(/^\.\//, '').toLowerCase();

/** The problems that a file's name means. `gone` are files that earlier runs have seen, and which it may name too. */
export function placesNamed<Item extends Placed>(
  { file, place }: Exclude<EntryName, number>,
  items: readonly Item[],
  gone: readonly string[],
  location?: Location,
): Item[] {
  const exact = items.filter((item) => item.file === file);
  const own = exact.length > 0 ? exact : items.filter((item) => plain(item.file) === plain(file));
  if (own.length === 0 && !gone.some((known) => plain(known) === plain(file))) {
    const files = items.map((item) => item.file);
    throw new InputError(`there is no file "${file}" among the entries${suggestion(file, files)}`, location);
  }
  if (own.length > 0 && (place ?? 0) > own.length) throw new InputError(`${file} has no problem ${place}`, location);
  return own.filter((item) => place === undefined || item.place === place);
}
