import { Markup, type MarkupChild, markup } from '../diagram/markup.js';
import { diagramSvg } from '../diagram/svg.js';
import { lineShapeOf } from '../notation/line-shape.js';
import { makeLine } from '../notation/write-line.js';
import type { Problem, Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { settingName } from '../report/text.js';
import type { Catalogue } from '../rules/rule.js';
import { isInText } from '../verdict/findings.js';
import type { Finding } from '../verdict/verdict.js';
import { list, page } from './page.js';
import type { CheckedEntry, Tourney } from './tourney.js';
import { duplicateText, groundsOf, solutionText, verdictOf } from './wording.js';

const FALSE_TEXT = 'Part of the solution as sent is false or cannot be read, and is left out.';
const MAX_FINDINGS = 4;
const LABELS: Partial<Record<Finding['kind'], string>> = {
  shortSolution: 'Short solution',
  cook: 'Cook',
  dual: 'Dual',
  majorDual: 'Major dual',
  promotionDual: 'Promotion dual',
};

/** The problem alone. Its fields are listed, so that no text of the composer's can come along. */
export function anonymous(problem: Problem): Problem {
  const { men, start, stipulation, conditions, ownPieces, options, twins, zeroposition } = problem;
  const intention = { count: problem.intention.count };
  return { men, start, stipulation, conditions, ownPieces, options, twins, zeroposition, intention, credit: {} };
}

/** A finding's own message may quote the composer, so this writes its moves anew. */
function findingTexts(findings: readonly Finding[], setting: Setting): string[] {
  const { stipulation } = setting;
  const { isCooperative, moves: length } = turnsOf(setting);
  const labelled = findings.filter(({ kind }) => LABELS[kind]).slice(0, MAX_FINDINGS);
  return labelled.map(({ kind, line }) => {
    const goalAt = isCooperative || length === 1 ? line.length - 1 : -1;
    const moves = line.map((move, index) => ({ move, goal: index === goalAt ? stipulation.goal.name : undefined }));
    return `${settingName(setting)} ${LABELS[kind]}: ${makeLine(lineShapeOf(setting), moves)}`.trim();
  });
}

function card(entry: CheckedEntry, catalogue: Catalogue): MarkupChild {
  const { number, problem, verdict, searches, ownBreaches, duplicates, history } = entry;
  const notes = [
    ...groundsOf(entry, false),
    ...verdict.settings.flatMap(({ faults, flaws }, index) =>
      findingTexts([...faults, ...flaws], searches[index].setting),
    ),
    ...(verdict.settings.some(({ flaws }) => flaws.some(isInText)) ? [FALSE_TEXT] : []),
    ...ownBreaches.map((breach) => `Not eligible: ${breach}.`),
    ...duplicates.map((duplicate) => `Duplicate: ${duplicateText(duplicate, false)}.`),
    ...history.illegal.map((reason) => `Illegal position. ${reason}`),
    ...history.obtrusive.map((reason) => `Obtrusive promoted force. ${reason}`),
  ];
  return markup`<article>${new Markup(diagramSvg(anonymous(problem), { catalogue, theme: 'print' }))}<div>
<h3>No. ${number}</h3>
<pre>${solutionText(entry, catalogue)}</pre>
<p><b>${verdictOf(entry)}</b></p>${list('faint', notes)}</div></article>\n`;
}

/** The judge's packet: numbers, diagrams, play and verdicts, and not a word that a composer wrote. */
export function packetHtml(tourney: Tourney): string {
  return page(
    tourney,
    'entries for the judge',
    tourney.entries.map((entry) => card(entry, tourney.catalogue)),
  );
}
