import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { outcomeJson } from '../../src/report/json.js';
import { unpainted } from '../../src/report/paint.js';
import { briefReport, fullReport } from '../../src/report/terminal.js';
import { foundLines, headlineOf } from '../../src/report/verdict.js';
import { checkTourney } from '../../src/tourney/check.js';
import { tourneyFiles } from '../../src/tourney/files.js';
import { verifyProblemSync } from '../../src/verdict/verify.js';
import { problemOf, search } from '../verdict/problems.js';

const verified = (problem) => ({ problem, ...verifyProblemSync(problem, { catalogue, search }) });

async function formsOf(problem) {
  const result = verified(problem);
  const tourney = await checkTourney([{ file: 'a.txt', entry: { problem } }], {
    catalogue,
    verify: async () => result,
  });
  const files = tourneyFiles(tourney);
  return {
    full: [...fullReport(result, { catalogue, paint: unpainted })].join('\n'),
    brief: briefReport(result, unpainted).join('\n'),
    json: [...outcomeJson(result)].join(''),
    packet: files.get('packet.html'),
    report: files.get('report.html'),
    csv: files.get('entries.csv'),
  };
}

describe('every form of a verdict', () => {
  test('shows the flaws and each assumption, once', async () => {
    const problem = problemOf('#2; Kf6 Rg3 Ra4 Se6; Kh6 Bf7');
    const { json, csv, report, ...texts } = await formsOf({
      ...problem,
      intention: { solution: '1.Rxf7!' },
      assumptions: ['N is read as a knight.'],
    });
    for (const text of Object.values(texts)) {
      expect(text).toContain('sound (C+), 1 flaw');
      expect(text.match(/N is read as a knight\.|French letters/g)).toHaveLength(2);
    }
    expect(report).toMatch(/sound \(C\+\), 1 flaw.*N is read as a knight.*French letters/s);
    expect(csv).toMatch(/"C\+","1","N is read as a knight\. [^"]*French letters[^"]*",""\r\n$/);
    expect(JSON.parse(json)).toMatchObject({
      cPlus: true,
      flawCount: 1,
      assumptions: { length: 2 },
      remarks: { length: 2 },
    });
  });

  test('shows a deduction under the letter of its twin', async () => {
    const { brief } = await formsOf(problemOf('#2; Ke6 Qe5; Ke8 Rh8 Pa6; twin move a6 a7'));
    expect(brief).toContain('· b) Black may not castle short');
  });

  test.each(['#2; Kf6 Rg3 Ra4 Se6; Kh6 Bf7', '#2; Kc6 Rh1; Ka8'])(
    'withholds it from %s for an unread line',
    async (diagram) => {
      const unread = [{ text: 'Composer A forgot a pawn', location: { line: 9, column: 1 } }];
      const { packet, json, ...texts } = await formsOf({ ...problemOf(diagram, {}, { keywords: ['Cooked'] }), unread });
      for (const text of [...Object.values(texts), json])
        expect(text).toMatch(/undecided.*Composer A forgot a pawn|pawn.*undecided/s);
      expect(packet).toContain('undecided: 1 line not read');
      expect(packet).not.toContain('Composer A');
      expect(JSON.parse(json)).toMatchObject({ asRecorded: false, settings: [{ status: 'undecided', faults: [] }] });
    },
  );

  test('has no C+ with a false line, which the brief form names and the packet leaves out', async () => {
    const { brief, packet } = await formsOf(
      problemOf('#2; Kc8 Ra1 Pb6; Ka8 Bb8 Pa7b7', { solution: '1.Ra5? Bd6!\n1.Ra6!' }),
    );
    expect(brief).toMatch(/sound, 1 flaw\n.*refutes nothing/);
    expect(packet).not.toMatch(/C\+|Bd6!/);
  });
});

test('counts are exact in words and in JSON', () => {
  const problem = problemOf('exact-ser-#25; Kc7 Rh1; Ka8');
  const result = { problem, ...verifyProblemSync(problem, { catalogue, search: (setting) => search(setting) }) };
  expect(headlineOf(result.verdict).text).toMatch(/^undecided: 156(,\d{3}){9} solutions/);
  const pieces = outcomeJson(result);
  expect(Array.from({ length: 5 }, () => pieces.next().value).join('')).toMatch(/"solutionCount":\d{30},/);
});

test.each([
  ['h#1; Kf7 Rg1; Kh7; twin remove g1', ['a) found: 1 solution', 'b) found: no solution']],
  ['#2; Kc6 Rh1; Ka8', ['found: 2 keys']],
  ['~1; Kc6 Rh1; Ka8', []],
])('with no intention to go by, %s is only said to have its solutions', (diagram, lines) => {
  expect([...foundLines(verified(problemOf(diagram)))]).toEqual(lines);
});
