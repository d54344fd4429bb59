import { conditionText, pieceCount, stipulationText } from '../diagram/caption.js';
import { composersText, makeSource } from '../formats/credit.js';
import { writeProblems } from '../formats/write.js';
import type { Credit } from '../problem/problem.js';
import { errorText } from '../report/text.js';
import { unreadText } from '../report/verdict.js';
import type { Catalogue } from '../rules/condition.js';
import { csv } from './csv.js';
import { anonymous, packetHtml } from './packet.js';
import { faultsOf, flawsOf, remarksOf, reportHtml } from './report.js';
import { RESULTS_FILE, RESULTS_VERSION, resultsOf } from './results.js';
import { rulesText } from './rules.js';
import type { CheckedEntry, Tourney } from './tourney.js';
import { duplicateText, PROGRAM } from './wording.js';

const KEY_COLUMNS = ['number', 'composers', 'title', 'source', 'file', 'line', 'search', 'program', 'rules'] as const;
const COLUMNS = [
  ...['number', 'composers', 'file', 'line', 'stipulation', 'conditions', 'men', 'twins', 'status', 'verdict'],
  ...['eligible', 'breaches', 'duplicates', 'faults', 'flaws', 'remarks', 'search', 'program', 'rules'],
];
/** These stay the last. */
const VERDICT_COLUMNS = ['label', 'number of flaws', 'assumptions', 'not read'];

export const REPORT_FILES = ['report.html', 'entries.csv', 'packet.html', 'key.csv', RESULTS_FILE];

export const inputFile = (number: number): string => `popeye/${String(number).padStart(3, '0')}.inp`;

/** The file of the packet that holds only the section at this index. */
export const sectionFile = (index: number): string => `sections/${index + 1}.html`;

type CsvRow = Record<string, string | number | undefined>;

const creditCells = (credit: Credit = {}): CsvRow => ({
  composers: composersText(credit),
  title: credit.title,
  source: makeSource(credit.source ?? {}),
});

function entryRow(entry: CheckedEntry): CsvRow {
  const { number, file, problem, verdict, breaches, duplicates } = entry;
  return {
    ...{ number, file, line: problem.location?.line, ...creditCells(problem.credit) },
    stipulation: stipulationText(problem),
    conditions: problem.conditions.map(conditionText).join(', '),
    men: pieceCount(problem.men),
    twins: problem.twins.length,
    status: verdict.status,
    verdict: verdict.summary,
    eligible: breaches.length > 0 ? 'no' : 'yes',
    breaches: breaches.join('; '),
    duplicates: duplicates.map((duplicate) => duplicateText(duplicate, true)).join('; '),
    faults: faultsOf(entry).join(' '),
    flaws: flawsOf(entry).join(' '),
    remarks: [
      entry.testedBy && `Tested by ${entry.testedBy}.`,
      entry.isLeftOut && 'Left out of the packet.',
      ...remarksOf(entry),
    ]
      .filter(Boolean)
      .join(' '),
    label: verdict.cPlus ? 'C+' : '',
    'number of flaws': verdict.flawCount,
    assumptions: verdict.assumptions.join(' '),
    'not read': verdict.unread.map(unreadText).join(' '),
    section: entry.section,
    search: verdict.complete ? 'complete' : 'incomplete',
  };
}

/** With the options that the verdict rests on, such as castling that is lost, if all twins agree on them. */
function popeyeInput({ number, problem, searches }: CheckedEntry, catalogue: Catalogue): string {
  const [{ options }, ...others] = searches.map(({ setting }) => setting);
  const isShared = others.every((setting) => JSON.stringify(setting.options) === JSON.stringify(options));
  const plain = { ...anonymous(problem), credit: { title: `No. ${number}` }, ...(isShared && { options }) };
  return writeProblems([plain], { format: 'popeye', catalogue });
}

/** All that a tourney's check yields, by path. No path holds any text of an entry. */
export function tourneyFiles(tourney: Tourney): Map<string, string> {
  const { entries, refused, catalogue } = tourney;
  const common: CsvRow = { program: PROGRAM, rules: rulesText(tourney.rules) };
  const table = (columns: readonly string[], rows: readonly CsvRow[]) =>
    csv([columns, ...rows.map((row) => columns.map((column) => row[column] ?? common[column]))]);
  const rows = entries.map(entryRow);
  const refusals = refused.map(({ file, credit, errors }) => ({
    ...{ file, line: errors[0]?.location?.line, ...creditCells(credit) },
    ...{ status: 'refused', faults: errors.map(errorText).join('; '), search: 'none' },
  }));
  return new Map([
    ['report.html', reportHtml(tourney)],
    [
      'entries.csv',
      table([...COLUMNS, ...(tourney.rules.sections ? ['section'] : []), ...VERDICT_COLUMNS], [...rows, ...refusals]),
    ],
    ['packet.html', packetHtml(tourney)],
    ['key.csv', table(KEY_COLUMNS, rows)],
    [RESULTS_FILE, `${JSON.stringify({ version: RESULTS_VERSION, ...resultsOf(tourney) })}\n`],
    ...(tourney.rules.sections ?? []).map(
      ({ name }, index) => [sectionFile(index), packetHtml(tourney, name)] as const,
    ),
    ...entries
      .filter(({ searches }) => searches.length > 0)
      .map((entry) => [inputFile(entry.number), popeyeInput(entry, catalogue)] as const),
  ]);
}
