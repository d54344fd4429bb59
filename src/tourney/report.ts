import { withLackingRules } from '../award/lacking-rules.js';
import { creditLines, pieceCount, stipulationText } from '../diagram/caption.js';
import { Markup, type MarkupChild, markup } from '../diagram/markup.js';
import { diagramSvg } from '../diagram/svg.js';
import { composersText } from '../formats/credit.js';
import { errorText, settingName } from '../report/text.js';
import type { Catalogue } from '../rules/condition.js';
import { exactCount } from '../verdict/judge.js';
import { unassumed } from '../verdict/overall.js';
import type { SettingVerdict } from '../verdict/verdict.js';
import { placeText } from './decisions.js';
import { list, page } from './page.js';
import type { CheckedEntry, Hint, RefusedEntry, SetAside, Tourney } from './tourney.js';
import { duplicateText, groundsOf, setAsideText, solutionText, summaryText, verdictOf } from './wording.js';

/** Something from the verdict on each setting, under that setting's name. */
function fromSettings(entry: CheckedEntry, texts: (verdict: SettingVerdict) => readonly string[]): string[] {
  return entry.verdict.settings.flatMap((verdict, index) =>
    texts(verdict).map((text) => `${settingName(entry.searches[index].setting)} ${text}`.trim()),
  );
}

export const faultsOf = (entry: CheckedEntry): string[] =>
  fromSettings(entry, ({ faults }) => faults.map(({ message }) => message));
export const flawsOf = (entry: CheckedEntry): string[] =>
  fromSettings(entry, ({ flaws }) => flaws.map(({ message }) => message));

export function remarksOf(entry: CheckedEntry): string[] {
  const { remarks, assumptions } = entry.verdict;
  return [
    ...fromSettings(entry, (setting) => [
      ...(setting.unlisted > 0 ? [`${exactCount(setting, 'unlisted')} more not listed.`] : []),
      ...unassumed(setting.remarks, assumptions),
    ]),
    ...unassumed(remarks, assumptions),
    ...(entry.problem.remarks ?? []),
  ];
}

function row(entry: CheckedEntry): MarkupChild {
  const { number, problem, verdict, breaches, duplicates } = entry;
  const likes = new Set(duplicates.map((duplicate) => (duplicate.number ? `no. ${duplicate.number}` : 'collection')));
  return markup`<tr><td><a href="#entry-${number}">${number}</a></td><td>${composersText(problem.credit)}</td>\
<td>${stipulationText(problem)} ${pieceCount(problem.men)}${entry.section && markup`<br><span class="faint">${entry.section}</span>`}</td><td class="${verdict.status}">${verdictOf(entry)}${list('faint', groundsOf(entry, true))}</td>\
<td${breaches.length > 0 && markup` class="unsound"`}>${breaches.length > 0 ? 'no' : entry.unchecked.length > 0 ? 'to be checked' : 'yes'}${entry.isLeftOut && '; left out of the packet'}</td><td>${[...likes].join(', ')}</td></tr>\n`;
}

function refusal({ file, credit, errors }: RefusedEntry): MarkupChild {
  return markup`<b>${[file, composersText(credit)].filter(Boolean).join(', ')}</b>${list('unsound', errors.map(errorText))}`;
}

const hint = ({ text, decision }: Hint): MarkupChild => [text, decision && markup`<code>${decision}</code>`];

const aside = (entry: SetAside): MarkupChild =>
  markup`<b>${[placeText(entry), composersText(entry.credit)].filter(Boolean).join(', ')}</b>: ${setAsideText(entry)}`;

function card(entry: CheckedEntry, catalogue: Catalogue): MarkupChild {
  const { number, file, problem, verdict, breaches, duplicates } = entry;
  const { credit, intention, location } = problem;
  const asSent = [intention.solution, ...(credit.comments ?? [])].filter(Boolean).join('\n\n');
  return markup`<article id="entry-${number}">${new Markup(diagramSvg(problem, { catalogue: withLackingRules(catalogue, entry.lackingRules), heading: false }))}<div>
<h3>${number}. ${composersText(credit) || 'No composer named'}</h3>
<p class="faint">${[...creditLines(credit), location ? `${file}, line ${location.line}` : file].join(' · ')}</p>
<p class="${verdict.status}"><b>${verdictOf(entry)}</b></p>
${[
  list('undecided', groundsOf(entry, true)),
  list('unsound', [...faultsOf(entry), ...breaches.map((breach) => `Not eligible: ${breach}.`)]),
  list('undecided', [
    ...duplicates.map((duplicate) => `Duplicate: ${duplicateText(duplicate, true)}.`),
    ...flawsOf(entry),
    ...entry.unchecked.map((rule) => `Not checked: ${rule}.`),
  ]),
  markup`<pre>${solutionText(entry, catalogue)}</pre>`,
  entry.comment && markup`<p>For the judge: <i>${entry.comment}</i></p>`,
  list('faint', remarksOf(entry)),
  asSent && markup`<details><summary>Solution and comments as sent</summary><pre>${asSent}</pre></details>`,
]}</div></article>\n`;
}

/** The controller's report: every entry with its composer, its verdict and all that is wrong with it. */
export function reportHtml(tourney: Tourney): string {
  const { entries, refused, setAside, hints, catalogue } = tourney;
  return page(tourney, "controller's report", [
    markup`<p><b>${summaryText(tourney)}.</b> This report names the composers: it is not for the judge.</p>\n`,
    hints.length > 0 &&
      markup`<h2>To decide</h2>\n<p>The lines in grey are for the decisions file.</p>${list('', hints.map(hint))}\n`,
    refused.length > 0 &&
      markup`<h2>Refused</h2>\n<p>These have no number and are not in the packet until they are mended.</p>${list('', refused.map(refusal))}\n`,
    setAside.length > 0 && markup`<h2>Set aside</h2>\n${list('', setAside.map(aside))}\n`,
    markup`<h2>Overview</h2>\n<div class="scroll"><table><thead><tr><th>No.</th><th>Composer</th><th>Problem</th>\
<th>Verdict</th><th>Eligible</th><th>Duplicates</th></tr></thead>\n<tbody>${entries.map(row)}</tbody></table></div>\n`,
    markup`<h2>Entries</h2>\n${entries.map((entry) => card(entry, catalogue))}`,
  ]);
}
