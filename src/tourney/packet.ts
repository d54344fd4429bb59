import { withLackingRules } from '../award/lacking-rules.js';
import { testOf } from '../award/tested-problem.js';
import { Markup, type MarkupChild, markup } from '../diagram/markup.js';
import { diagramSvg } from '../diagram/svg.js';
import { groupBy } from '../problem/group-by.js';
import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { notesOn } from './judge-notes.js';
import { changesBetween, type PacketChange } from './packet-log.js';
import { list, page } from './page.js';
import type { CheckedEntry, Tourney } from './tourney.js';
import { duplicateText, groundsOf, solutionText, verdictOf } from './wording.js';

/** The problem alone. Its fields are listed, so that no text of the composer's can come along. */
export function anonymous(problem: Problem): Problem {
  const { men, start, stipulation, conditions, ownPieces, options, twins, zeroposition } = problem;
  const intention = { count: problem.intention.count?.replace(/[^\d.;,*…]/g, '') || undefined };
  return { men, start, stipulation, conditions, ownPieces, options, twins, zeroposition, intention, credit: {} };
}

function card(
  entry: CheckedEntry,
  catalogue: Catalogue,
  isCorrected: boolean,
  leftOut: ReadonlySet<unknown>,
): MarkupChild {
  const { number, problem, verdict, searches, ownBreaches, unchecked, duplicates, history, comment, definition } =
    entry;
  const notes = [
    ...groundsOf(entry, false),
    ...searches.flatMap((search, index) => notesOn(search, verdict.settings[index])),
    ...(searches.length === 0 ? ["The moves are the author's, and were not played through."] : []),
    ...ownBreaches.map((breach) => `Not eligible: ${breach}.`),
    ...unchecked.map((rule) => `Not checked: ${rule}.`),
    ...duplicates.filter((one) => !leftOut.has(one.number)).map((one) => `Duplicate: ${duplicateText(one, false)}.`),
    ...history.illegal.map((reason) => `Illegal position. ${reason}`),
    ...history.obtrusive.map((reason) => `Obtrusive promoted force. ${reason}`),
  ];
  const style = { catalogue: withLackingRules(catalogue, entry.lackingRules), tested: testOf(entry, entry.testedBy) };
  return markup`<article>${new Markup(diagramSvg(anonymous(problem), { ...style, theme: 'print' }))}<div>
<h3>No. ${number}${isCorrected && ' (corrected)'}</h3>
<pre>${solutionText(entry, catalogue)}</pre>
${comment && markup`<p><i>${comment}</i></p>\n`}${definition && markup`<p>Definition: ${definition}</p>\n`}\
<p><b>${verdictOf(entry)}</b></p>${list('faint', notes)}</div></article>\n`;
}

/** The changes since the packet that the judge has; if that is not known, those of each packet, the latest first. */
export function newsFor({ packets, decisions: { lastPacket } }: Tourney, section?: string) {
  const spans = packets.map((_, from): [number, number] => [from, from + 1]).reverse();
  const chosen = lastPacket === undefined ? spans : [[lastPacket, packets.length] as const];
  return chosen
    .filter(([from]) => from > 0)
    .map((span) => ({ from: span[0], changes: changesBetween(packets, span, section) }));
}

function changeLines(changes: readonly PacketChange[]): string[] {
  const added = changes.filter(({ kind }) => kind === 'new').map(({ number }) => number);
  const lines = changes.filter(({ kind }) => kind !== 'new').map(({ text }) => text);
  return [...lines, ...(added.length > 0 ? [`New: no. ${added.join(', ')}.`] : [])];
}

function newsHtml([latest, ...earlier]: ReturnType<typeof newsFor>): MarkupChild {
  if (!latest) return false;
  const before = earlier
    .filter(({ changes }) => changes.length > 0)
    .map(({ from, changes }) => `From packet ${from} to ${from + 1}: ${changeLines(changes).join(' ')}`);
  const lines = latest.changes.length > 0 ? changeLines(latest.changes) : ['Nothing has changed.'];
  return markup`<h2>Since packet ${latest.from}</h2>\n${list('', lines)}${list('faint', before)}\n`;
}

/** The judge's packet, of one section or of all: numbers, diagrams, play and verdicts, and not a word that a composer wrote. */
export function packetHtml(tourney: Tourney, section?: string): string {
  const { catalogue, rules, packets } = tourney;
  const entries = tourney.entries.filter((entry) => !entry.isLeftOut && (section ?? entry.section) === entry.section);
  const leftOut = new Set(tourney.entries.filter(({ isLeftOut }) => isLeftOut).map(({ number }) => number));
  const news = newsFor(tourney, section);
  const corrected = new Set(
    news.flatMap(({ changes }) => changes.flatMap(({ kind, number }) => (kind === 'corrected' ? number : []))),
  );
  const groups = groupBy(entries, (entry) => entry.section);
  const parts = (rules.sections?.map(({ name }) => name) ?? [undefined]).map((name) => {
    const cards = groups.get(name)?.map((entry) => card(entry, catalogue, corrected.has(entry.number), leftOut));
    return cards && [(name ?? news.length > 0) && markup`<h2>${name ?? 'Entries'}</h2>\n`, cards];
  });
  return page({ ...tourney, entries }, `packet ${Math.max(1, packets.length)} for the judge`, [newsHtml(news), parts]);
}
