import { htmlPage, type MarkupChild, markup } from '../diagram/markup.js';
import { rulesText } from './rules.js';
import type { Tourney } from './tourney.js';
import { collectionText, PROGRAM, searchText } from './wording.js';

const STYLE = `
:root { --ink: #1b1a19; --faint: #66615b; --rule: #d9d4cb; --sound: #17703f; --unsound: #b3261e; --undecided: #8a5a00 }
* { box-sizing: border-box }
body { margin: 2rem auto; max-width: 66rem; padding: 0 1rem; background: #fff; color: var(--ink);
  font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2, h3 { font-family: Georgia, serif; line-height: 1.2 }
h1 { margin-bottom: .3rem } h2 { margin-top: 2.2rem; break-after: avoid } h3 { margin: 0 0 .3rem; font-size: 1.25rem }
p, ul { margin: .35rem 0 } ul { padding-left: 1.2rem } a { color: inherit }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .1rem 1rem; font-size: .9rem } dd { margin: 0 }
dt, .faint, summary { color: var(--faint) } .faint, details { font-size: .88rem } summary { cursor: pointer }
.scroll { overflow-x: auto } table { width: 100%; border-collapse: collapse; font-size: .92rem; overflow-wrap: break-word }
th, td { padding: .3rem .6rem .3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top }
article { display: grid; grid-template-columns: 17rem minmax(0, 1fr); gap: 1.6rem; align-items: start;
  padding: 1.1rem 0; border-top: 1px solid var(--rule); break-inside: avoid }
pre { margin: .5rem 0; white-space: pre-wrap; font: 1rem/1.5 Georgia, serif; font-variant-numeric: lining-nums }
code { display: block; white-space: pre-wrap; color: var(--faint) } li { margin: .15rem 0 }
.sound { color: var(--sound) } .unsound { color: var(--unsound) } .undecided { color: var(--undecided) }
@media screen and (max-width: 38rem) { article { grid-template-columns: minmax(0, 1fr); gap: .4rem } }
@page { margin: 16mm; @bottom-center { content: counter(page) } }
@media print { html { font-size: 10pt } body { margin: 0; padding: 0; font-size: 1rem } details { display: none } }
`;

export const list = (className: string, items: readonly MarkupChild[]): MarkupChild =>
  items.length > 0 && markup`<ul class="${className}">${items.map((item) => markup`<li>${item}</li>`)}</ul>`;

/** A page, headed by what every report must state. */
export function page(tourney: Tourney, subtitle: string, body: MarkupChild): string {
  const title = `${tourney.rules.name ?? 'Tourney'}: ${subtitle}`;
  const heading = markup`<h1>${title}</h1>
<dl>
<dt>Program</dt><dd>${PROGRAM}</dd>
<dt>Rules</dt><dd>${rulesText(tourney.rules)}</dd>
<dt>Search</dt><dd>${searchText(tourney)}</dd>
<dt>Duplicates</dt><dd>${collectionText(tourney)}</dd>
</dl>
`;
  return htmlPage({ title, style: STYLE, language: 'en' }, [heading, body]);
}
