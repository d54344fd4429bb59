import { fileOf, parseSquare, rankOf, type Square } from '../board/square.js';
import { changesProblem } from '../formats/account/account.js';
import { type Mention, mentionsIn, says } from '../formats/everyday/mentions.js';
import { isOrthodox } from '../formats/everyday/piece-names.js';
import { withoutQuoted } from '../formats/quoting.js';
import type { Problem, UnreadLine } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { mayBeOne, soundsOf } from './alike-names.js';
import { namesOf, senderOf } from './composers.js';
import { placeText, placeYaml } from './decisions.js';
import type { Version } from './intake.js';
import { partsOf } from './numbering.js';
import { currentOf, decisionOn, type Enrolled, identityIn, type Roll } from './roll.js';
import type { Hint } from './tourney.js';

const CORRECTION =
  /correct(?:ion|ed)|corrig[eé]|correcci|corregid|correzion|corrett|correctie|korre[ck]tur|korrigiert|verbesser|verbeter|исправл|поправк|replace[sm]|replace (?:it|my|the (?:first|old|earlier|previous))|(?:new|revised|improved|amended) (?:version|setting)|ersetz|neue (?:fassung|version)|neufassung|remplac|nouvelle version/i;
/** Correction is also a theme. */
const THEME =
  /(?:black|white|secondary|tertiary|threat|arrival|random move and|with) corrections?|corrections? (?:play|moves?|noire|blanche)/gi;

/** The share of their men that two versions have in common at least, if one is called a correction, and if not. */
const LEAST_LIKENESS = { called: 0.5, silent: 0.7 };

function callsItselfCorrection({ file, problem, notes }: Version): boolean {
  const { credit, unread = [], location, intention } = problem;
  const { title, source, comments = [] } = credit;
  const texts = [file, location?.file?.split(/[\\/]/).at(-1), title, source?.name, intention.solution, ...comments];
  return [...texts, ...notes.map((note) => withoutQuoted(note)), ...unread.map(({ text }) => text)].some((text) =>
    CORRECTION.test(text?.replace(THEME, '') ?? ''),
  );
}

/** What is compared of an entry. */
interface Profile {
  readonly entry: Enrolled;
  readonly version?: Version;
  readonly isCalledCorrection: boolean;
  readonly names: readonly (readonly string[])[];
  readonly address?: string;
  readonly men: ReadonlySet<string>;
}

function profileOf(entry: Enrolled, creditOf: (entry: Enrolled) => Problem['credit']): Profile {
  const version = currentOf(entry);
  const { composers, problem } = identityIn(entry);
  const names = [...composers.split('; '), ...(version ? namesOf(creditOf(entry)) : [])];
  return {
    entry,
    version,
    isCalledCorrection: version !== undefined && callsItselfCorrection(version),
    names: [...new Map(names.map(soundsOf).map((sounds) => [sounds.toSorted().join(), sounds])).values()].filter(
      (sounds) => sounds.length > 0,
    ),
    address: version && senderOf(version.problem.credit, version.notes).address,
    men: new Set(partsOf(problem).men),
  };
}

const mayShareComposer = (a: Profile, b: Profile): boolean =>
  (a.address !== undefined && a.address === b.address) ||
  a.names.some((one) => b.names.some((other) => mayBeOne(one, other)));

/** The most men that stand alike once one position is shifted, and perhaps mirrored. */
function sharedWhenMoved(a: Profile, b: Profile): number {
  const counts = new Map<string, number>();
  for (const one of a.men) {
    for (const other of b.men) {
      if (one.slice(0, -2) !== other.slice(0, -2)) continue;
      const [from, to] = [one, other].map((man) => parseSquare(man.slice(-2)) as Square);
      const ranks = rankOf(to) - rankOf(from);
      for (const way of [`${fileOf(to) - fileOf(from)} ${ranks}`, `mirror ${fileOf(to) + fileOf(from)} ${ranks}`])
        counts.set(way, (counts.get(way) ?? 0) + 1);
    }
  }
  return Math.max(0, ...counts.values());
}

/** The entries that one may be a correction of, and are most like it. */
function closestTo(own: Profile, profiles: readonly Profile[]): Profile[] {
  const likenessOf = (other: Profile) => {
    if (own.isCalledCorrection) {
      const isOwn = own.names.length === 0 || mayShareComposer(own, other);
      return isOwn ? sharedWhenMoved(own, other) / Math.max(own.men.size, other.men.size) : 0;
    }
    if (!mayShareComposer(own, other)) return 0;
    let shared = 0;
    for (const man of own.men) if (other.men.has(man)) shared++;
    return shared / Math.max(own.men.size, other.men.size);
  };
  const likenesses = profiles.map((other) => (other === own ? 0 : likenessOf(other)));
  const best = likenesses.reduce(
    (a, b) => Math.max(a, b),
    LEAST_LIKENESS[own.isCalledCorrection ? 'called' : 'silent'],
  );
  return profiles.filter((_, index) => likenesses[index] === best);
}

/**
 * Ties each new entry to the one that it corrects, where that is beyond doubt: it is by the same composer, it is like
 * just that one, and it calls itself a correction or has taken its place in the folder. Returns the doubtful pairs.
 */
export function tieCorrections(roll: Roll, creditOf: (entry: Enrolled) => Problem['credit']): [Enrolled, Enrolled?][] {
  const profiles = roll.entries
    .filter((entry) => !decisionOn(entry).withdrawn)
    .map((entry) => profileOf(entry, creditOf));
  const isNew = ({ entry }: Profile) => entry.number === undefined;
  const order = new Map(profiles.map((profile, index) => [profile, profile.entry.number ?? 1e9 + index]));
  const mayPrecede = (other: Profile, own: Profile) => {
    if (!other.version) return isNew(own);
    if (own.isCalledCorrection !== other.isCalledCorrection && isNew(own) === isNew(other))
      return own.isCalledCorrection;
    return (order.get(other) as number) < (order.get(own) as number);
  };
  const claims = profiles
    .filter(({ entry }) => entry.versions.length === 1 && decisionOn(entry).replaces === undefined)
    .map((own) => ({
      own,
      closest: closestTo(
        own,
        profiles.filter((other) => mayPrecede(other, own)),
      ),
    }));
  const isSure = ({ own, closest: [other, ...more] }: (typeof claims)[number]) =>
    isNew(own) &&
    other &&
    more.length === 0 &&
    (own.isCalledCorrection || !other.version) &&
    mayShareComposer(own, other);
  // Of two corrections that arrive together, nothing tells which is the later.
  const isContested = (claim: (typeof claims)[number]) => {
    const [other] = claim.closest;
    const rivals = claims.filter(
      (rival) => rival !== claim && isNew(rival.own) && (rival.own.isCalledCorrection || !other.version),
    );
    const hasNewCorrection =
      other.isCalledCorrection && (isNew(other) || other.version?.identity.problem !== other.entry.row?.problem);
    return hasNewCorrection || rivals.some(({ closest }) => closest.includes(other) || closest.includes(claim.own));
  };
  const sure = claims.filter((claim) => isSure(claim) && !isContested(claim));
  for (const { own, closest } of sure) roll.tie(own.entry, closest[0].entry);
  return claims
    .filter((claim) => !sure.includes(claim) && (claim.closest.length > 0 || claim.own.isCalledCorrection))
    .filter(({ own }) => own.entry.versions.length === 1)
    .map(({ own, closest }) => [own.entry, closest[0]?.entry]);
}

/** Asks the controller about a doubtful pair, once the entries have their numbers. */
export function correctionHint([entry, other]: [Enrolled, Enrolled?]): Hint {
  const version = currentOf(entry) as Version;
  const name = `No. ${entry.number} (${placeText(version)})`;
  const otherwise = 'If it is an entry of its own, write "replaces none".';
  return other?.number === undefined
    ? {
        text: `${name} calls itself a correction, but is like no entry of its composer. ${otherwise}`,
        decision: `${placeYaml(version)}: replaces NUMBER`,
      }
    : {
        text: `${name} may be a correction of no. ${other.number}. ${otherwise}`,
        decision: `${placeYaml(version)}: replaces ${other.number}`,
      };
}

/**
 * The unread lines of a correction, without those that only announce it. Such a line would change nothing but for its
 * word for a correction, and the orthodox men that it names on squares where the `earlier` problem differs.
 */
export function unreadInCorrection(problem: Problem, now: string, earlier: string, catalogue: Catalogue): UnreadLine[] {
  const [before, after] = [earlier, now].map((text) => partsOf(text).men);
  const changed = [...before.filter((man) => !after.includes(man)), ...after.filter((man) => !before.includes(man))];
  const squares = new Set(changed.map((man) => parseSquare(man.slice(-2))));
  const announces = ({ text }: UnreadLine) => {
    const mentions = mentionsIn(text, catalogue);
    const named = mentions.flatMap((mention) => mention.squares);
    if (named.length > 0 ? !named.every((square) => squares.has(square)) : !CORRECTION.test(text)) return false;
    const isMan = ({ kind, value }: Mention) =>
      kind === 'square' ||
      kind === 'change' ||
      (kind === 'piece' && isOrthodox(value)) ||
      (kind === 'colour' && value !== 'neutral');
    const rest = mentions.filter(
      (one) => !(named.length > 0 && isMan(one)) && !says([one], 'correct') && !CORRECTION.test(one.text),
    );
    return !changesProblem(rest.map((one) => one.text).join(' '), problem, catalogue);
  };
  return (problem.unread ?? []).filter((line) => !announces(line));
}
