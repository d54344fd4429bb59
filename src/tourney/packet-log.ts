import { partsOf, type Registration } from './numbering.js';

/** An entry as a packet had it. */
export interface Packed {
  readonly number: number;
  readonly problem: string;
  /** A checksum of its solution and of the controller's words on it. */
  readonly details?: string;
  readonly status?: string;
  readonly section?: string;
}

/** An entry that a packet no longer has. */
export interface Dropped {
  readonly number: number;
  readonly withdrawn: boolean;
  /** It has turned out to be a correction of the entry with this number. */
  readonly now?: number;
}

/** How a packet differs from the one before it. */
export interface PacketRecord {
  readonly entered: readonly Packed[];
  readonly dropped: readonly Dropped[];
}

export interface PacketChange {
  readonly number: number;
  readonly kind: 'new' | 'corrected' | 'changed' | 'dropped';
  /** A sentence that names nobody. */
  readonly text: string;
}

/** For a ledger that has kept no record of its packets. */
export const packetsOf = (register: readonly Registration[]): PacketRecord[] =>
  register.length > 0 ? [{ entered: register.map(({ number, problem }) => ({ number, problem })), dropped: [] }] : [];

function stateAfter(packets: readonly PacketRecord[]): Map<number, Packed | Dropped> {
  return new Map(packets.flatMap(({ entered, dropped }) => [...entered, ...dropped]).map((one) => [one.number, one]));
}

const isPacked = (state: Packed | Dropped | undefined): state is Packed => state !== undefined && 'problem' in state;

/** The records, with one more if these entries are not those of the last packet. */
export function withPacket(
  packets: readonly PacketRecord[],
  entries: readonly Packed[],
  droppedAs: (number: number) => Dropped,
): readonly PacketRecord[] {
  const before = stateAfter(packets);
  const present = new Set(entries.map(({ number }) => number));
  const isNews = (state: Packed | Dropped) => JSON.stringify(before.get(state.number)) !== JSON.stringify(state);
  const entered = entries.filter(isNews);
  const dropped = [...before.values()].filter((old) => isPacked(old) && !present.has(old.number));
  if (entered.length + dropped.length === 0) return packets;
  return [...packets, { entered, dropped: dropped.map(({ number }) => droppedAs(number)) }];
}

/** `+bPb5, other twins`. */
export function differenceText(earlier: string, later: string): string {
  const [old, now] = [earlier, later].map(partsOf);
  const men = [
    ...old.men.filter((man) => !now.men.includes(man)).map((man) => `−${man}`),
    ...now.men.filter((man) => !old.men.includes(man)).map((man) => `+${man}`),
  ];
  return [
    men.length > now.men.length ? 'a new position' : men.join(' '),
    old.stipulation !== now.stipulation && `${now.stipulation} for ${old.stipulation}`,
    old.conditions !== now.conditions && 'other conditions',
    old.twins !== now.twins && 'other twins',
  ]
    .filter(Boolean)
    .join(', ');
}

function changeOf(
  old: Packed | undefined,
  now: Packed | Dropped,
  isHere: boolean,
): Omit<PacketChange, 'number'> | false {
  if (!isPacked(now)) {
    const fate = now.now
      ? `was a correction of no. ${now.now}, and now has that number`
      : now.withdrawn
        ? 'is withdrawn'
        : 'is left out';
    return old !== undefined && { kind: 'dropped', text: fate };
  }
  if (!isHere) return old !== undefined && { kind: 'dropped', text: `has moved to the section ${now.section}` };
  if (!old) return { kind: 'new', text: 'is new' };
  if (old.problem !== now.problem)
    return { kind: 'corrected', text: `is corrected (${differenceText(old.problem, now.problem)})` };
  const news = [
    old.section !== now.section && now.section && `is now in the section ${now.section}`,
    old.status && old.status !== now.status && `is now ${now.status}`,
    old.details && old.details !== now.details && 'has a change in its caption, solution or comment',
  ].filter(Boolean);
  return news.length > 0 && { kind: 'changed', text: news.join(', and ') };
}

/** What has changed from one packet to a later one, in one section or in all. Packets count from 1. */
export function changesBetween(
  packets: readonly PacketRecord[],
  [from, to]: readonly [number, number],
  section?: string,
): PacketChange[] {
  const [before, after] = [from, to].map((count) => stateAfter(packets.slice(0, count)));
  const isHere = (state: Packed | Dropped | undefined): state is Packed =>
    isPacked(state) && (section === undefined || (state.section ?? section) === section);
  return [...after.values()]
    .sort((a, b) => a.number - b.number)
    .flatMap((now) => {
      const old = before.get(now.number);
      const change = changeOf(isHere(old) ? old : undefined, now, isHere(now));
      return change ? { number: now.number, kind: change.kind, text: `No. ${now.number} ${change.text}.` } : [];
    });
}
