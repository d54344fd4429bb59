import { boardOf } from '../diagram/board.js';
import { creditLines, pieceCount } from '../diagram/caption.js';
import { chooseFigures } from '../diagram/figures.js';
import { htmlPage, Markup, type MarkupChild, markup } from '../diagram/markup.js';
import { printedCaption } from '../diagram/printed-caption.js';
import { boardSvg, figurineSvg } from '../diagram/svg.js';
import { composersText } from '../formats/credit.js';
import type { Award, AwardItem, AwardSection } from './award.js';
import { distinctionText } from './distinction.js';
import { isRunIn, type SolutionBlock } from './solution.js';
import { AWARD_WORDS } from './words.js';

const STYLE = `
* { box-sizing: border-box }
body { margin: 2rem auto; max-width: 50rem; padding: 0 1rem; background: #fff; color: #000;
  font: 1rem/1.4 Georgia, 'Times New Roman', serif; font-variant-numeric: lining-nums; overflow-wrap: anywhere }
header { margin-bottom: 1.6rem; text-align: center } h1 { margin: 0 0 .3rem; font-size: 1.8rem; line-height: 1.2 }
h2 { margin: 2rem 0 .5rem; font-size: 1.3rem; break-after: avoid } h3 { margin: 0 0 .4rem; font-size: 1.1rem }
p { margin: .5rem 0; orphans: 2; widows: 2 } .judge { font-style: italic; break-after: avoid }
article { display: grid; grid-template-columns: 15.5rem minmax(0, 1fr); gap: 1.8rem; align-items: start;
  margin-top: 1rem; padding-top: 1rem; border-top: .5pt solid #999; break-inside: avoid }
figure { margin: 0; font-size: .92rem; line-height: 1.3 } figure p { margin: 0 }
.credit { margin-bottom: .25rem; text-align: center } .credit b { font-size: 1rem }
figure > svg { display: block; margin-bottom: .25rem; border: 1.5pt solid #000 }
figcaption svg { width: 1.3em; height: 1.3em; vertical-align: -.3em }
.demand { display: flex; justify-content: space-between; gap: .5rem } h3 small { font-size: .9rem; font-weight: normal }
.play { margin: .35rem 0 } .play div { padding-left: 2em; text-indent: -2em; white-space: pre-wrap }
.closing { margin-top: 1.6rem } .definition { font-size: .92rem; break-inside: avoid }
@media screen and (max-width: 38rem) { article { grid-template-columns: minmax(0, 1fr); gap: .8rem } figure { max-width: 20rem } }
@page { margin: 16mm 18mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif } }
@media print { html { font-size: 9.5pt } article { grid-template-columns: 14.5rem minmax(0, 1fr) } body { margin: 0; max-width: none; padding: 0 } }
`;

const paragraphs = (texts: readonly string[]): MarkupChild => texts.map((text) => markup`<p>${text}</p>\n`);

const judgeLine = (judge: string | undefined, { language }: Award): MarkupChild =>
  judge && markup`<p class="judge">${AWARD_WORDS[language].judge} ${judge}</p>\n`;

function figure({ problem, tested }: AwardItem, { catalogue, language }: Award): MarkupChild {
  const { stipulation, test, demands, conditions, twins, attributes, legend } = printedCaption(problem, {
    catalogue,
    language,
    tested,
  });
  const figures = chooseFigures(
    legend.map(({ piece }) => piece),
    catalogue,
  );
  const lines = [demands.join(', '), conditions.join(', '), ...twins, ...attributes].filter(Boolean);
  return markup`<figure><div class="credit"><p><b>${composersText(problem.credit)}</b></p>${paragraphs(creditLines(problem.credit))}</div>
${new Markup(boardSvg(boardOf(problem, catalogue), figures, { theme: 'print' }))}
<figcaption><p class="demand"><b>${stipulation}</b> <span>${test} ${pieceCount(problem.men)}</span></p>
${paragraphs(lines)}${legend.map((man) => markup`<p>${new Markup(figurineSvg(man, figures))} ${man.text}</p>\n`)}</figcaption></figure>`;
}

function play(block: SolutionBlock): MarkupChild {
  const heading = block.heading && markup`<b>${block.heading}</b> `;
  const [first, ...rest] = block.lines;
  const rows = isRunIn(block) ? [[heading, first], ...rest] : [heading, ...block.lines];
  return markup`<div class="play">${rows.map((row) => markup`<div>${row}</div>`)}</div>\n`;
}

function article(item: AwardItem, award: Award): MarkupChild {
  const { number, distinction, solution, comment } = item;
  const { language } = award;
  const name = `${AWARD_WORDS[language].number} ${number}`;
  const heading = distinction ? markup`${distinctionText(distinction, language)} <small>(${name})</small>` : name;
  return markup`<article>${figure(item, award)}
<div><h3>${heading}</h3>\n${solution[language].map(play)}${paragraphs(comment)}</div></article>\n`;
}

function section({ heading, judge, introduction, items }: AwardSection, award: Award): MarkupChild {
  return [
    heading && markup`<h2>${heading}</h2>\n`,
    judgeLine(judge, award),
    paragraphs(introduction),
    items.map((item) => article(item, award)),
  ];
}

/** A page that needs no other file, laid out for printing. */
export function awardHtml(award: Award): string {
  const { title, source, judge, introduction, sections, closing, definitions } = award;
  const words = AWARD_WORDS[award.language];
  return htmlPage({ title, style: STYLE, language: words.code }, [
    markup`<header><h1>${title}</h1>\n${paragraphs(source ? [source] : [])}${judgeLine(judge, award)}</header>\n`,
    paragraphs(introduction),
    sections.map((one) => section(one, award)),
    closing.length > 0 && markup`<div class="closing">${paragraphs(closing)}</div>\n`,
    definitions.length > 0 && markup`<h2>${words.definitions}</h2>\n`,
    definitions.map(
      ({ name, text, isEnglish }) =>
        markup`<p class="definition"><b>${name}:</b> <span lang="${isEnglish ? 'en' : words.code}">${text}</span></p>\n`,
    ),
  ]);
}
