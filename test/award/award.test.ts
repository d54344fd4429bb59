import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { definitionsOf } from '../../src/award/definitions.js';
import { distinctionText } from '../../src/award/distinction.js';
import { printedCaption } from '../../src/diagram/printed-caption.js';
import { keyOf } from '../../src/formats/everyday/fold.js';
import { award, parse, readRanking, writeAward } from '../../src/index.js';
import { COOKED_HELPMATE, HELPMATE, means, problemOf } from '../tourney/entries.js';

const { catalogue } = means;
const resultOf = async (problem) => ({ problem, ...(await means.verify(problem)) });
const resultsOf = (...entries) => Promise.all(entries.map((fields) => resultOf(problemOf(fields))));
const placingsIn = (text) =>
  readRanking(text).sections.flatMap(({ placings }) =>
    placings.map(({ number, distinction, comment }) =>
      [distinction ? distinctionText(distinction, 'english') : '-', number, ...comment].join('|'),
    ),
  );

const LONG = 'A line of just the length at which a mail program would break it';

describe('a ranking', () => {
  test.each([
    ['1st Prize: No. 7\nFine.\n\nVery fine.', ['1st Prize|7|Fine.|Very fine.']],
    ['\uFEFFFIRST PRIZE – no.7. Fine.\r\n', ['1st Prize|7|Fine.']],
    ['2. ehrende Erwähnung: Nr. 3\nSpezialpreis: 4', ['2nd Honourable Mention|3', 'Special Prize|4']],
    ['1er Prix\u00A0: n° 7\nMention d’honneur spéciale : 2', ['1st Prize|7', 'Special Honourable Mention|2']],
    [
      '1st-2nd HM ex aequo: 3 and 4',
      ['1st-2nd Honourable Mention ex aequo|3', '1st-2nd Honourable Mention ex aequo|4'],
    ],
    ['No. 12 - 3rd Comm.: Neat.', ['3rd Commendation|12|Neat.']],
    ['Special Prize for a miniature: #5', ['Special Prize for a miniature|5']],
    ['1st Place\nNo. 7\n\nNo. 3: it is like this.', ['1st Place|7|No. 3: it is like this.']],
    [
      'Commendations (without order):\nNo. 4: Neat.\nNo. 2 is similar.\n9',
      ['Commendation|4|Neat.|No. 2 is similar.', 'Commendation|9'],
    ],
    ['No. 5: anticipated.\n\nPrize: 1\n3 model mates.\n1.Qc2! is fine.', ['Prize|1|3 model mates.|1.Qc2! is fine.']],
    ['- **1st Prize:** No. 7\n• 2nd Prize (No. 3)', ['1st Prize|7', '2nd Prize|3']],
    ['1st Prize goes to No. 7. Fine.\n2. Preis Nr. 3 Schön', ['1st Prize|7|Fine.', '2nd Prize|3|Schön']],
    [
      'Prize: 1. Neat\nCommendations\nNo. 4: Neat\nNo. 9\n2',
      ['Prize|1|Neat', 'Commendation|4|Neat', 'Commendation|9', 'Commendation|2'],
    ],
    [
      `Lob:\n4: ${LONG}.\nNr. 9. ${LONG} as\nno. 4, I think.`,
      [`Commendation|4|${LONG}.`, `Commendation|9|${LONG} as no. 4, I think.`],
    ],
    ['No. 2: For beginners.', ['-|2|For beginners.']],
  ])('is read from %j', (text, placings) => {
    expect(placingsIn(text)).toEqual(placings);
  });

  test.each([
    ['Section Fairies', 'Fairies'],
    ['**Section Helpmates in two:**', 'Helpmates in two'],
    ['Section h#2', 'h#2'],
    ['Abteilung Hilfsmatts', 'Hilfsmatts'],
    ['Fairy section', 'Fairy section'],
    ['Märchenabteilung:', 'Märchenabteilung'],
    ['SELFMATES:', 'Selfmates'],
    ['Section Fairies was weak.', undefined],
    ['A strong section', undefined],
    ['Selfmates are rare', undefined],
  ])('has a section in %j: %s', (line, name) => {
    const { sections } = readRanking(`Prize: 1\nNeat\n${line}\nPrize: 2`, { sections: ['Selfmates'] });
    expect(sections[1]?.name).toBe(name);
    expect(sections[0].placings[0].comment).toEqual(name ? ['Neat'] : ['Neat', line]);
  });

  test('has a heading, sections, broken lines and a close', () => {
    const text = `Title: Award\nJudge: Judge J\n\nI received many entries, of which some were cooked and\nsome were not.
Section: Fairies\nJudge: Judge K\nFew.\nPrize: 1\n---\nThanks.\nDefinition of Circe: Men return.`;
    expect(readRanking(text)).toMatchObject({
      ...{ title: 'Award', judge: 'Judge J', closing: ['Thanks.'] },
      introduction: ['I received many entries, of which some were cooked and some were not.'],
      sections: [{ name: 'Fairies', judge: 'Judge K', introduction: ['Few.'] }],
      definitions: [{ name: 'Circe', text: 'Men return.' }],
    });
  });

  test.each([
    ['1st Prize: 1\n2nd Prize: seven', /not understood/],
    ['1st Prize: 1. Neat\n2nd Prize must be No. 2', /not understood/],
    ['1st Prize: 1\n2nd Przie: No. 2', /not understood/],
    ['1st Prize: 1\nComendation: 2', /not understood/],
    ['1st Prize: 1\n2nd Prize: 1', /placed twice/],
    ['1st Prize: 1\n2nd Prize: 9', /there is no no. 9/],
    ['1st Prize: 1\nDefinition Circe: Men return.', /no problem here has the rule/],
  ])('%j is refused at its second line', async (text, message) => {
    const results = await resultsOf(HELPMATE);
    expect(() => award(results, { ranking: readRanking(text) })).toThrow(
      expect.objectContaining({ message: expect.stringMatching(message), location: { line: 2, column: 1 } }),
    );
  });
});

describe('a caption', () => {
  const fairy = problemOf({
    ...{ white: 'Ka1 Gb2 Rc1', black: 'Kh8 Sc3', stipulation: 'h#3', 'intended-solutions': '2' },
    options: ['WhiteToPlay', 'AndernachChess', 'AntiCirce Cheylan'],
    twins: { b: 'Move c1 d1', c: 'Continued Exchange d1 c3', d: 'Remove c3' },
  });
  test.each([
    ['english', '2 solutions|Andernach|Anticirce type Cheylan|b) wRc1→d1|+c) wRd1↔bSc3|d) −bSc3|grasshopper (G)'],
    ['german', '2 Lösungen|Andernach|Anticirce Typ Cheylan|b) wTc1→d1|+c) wTd1↔sSc3|d) −sSc3|Grashüpfer (G)'],
    ['french', '2 solutions|Andernach|Anticircé type Cheylan|b) Tb c1→d1|+c) Tb d1↔Cn c3|d) −Cn c3|sauterelle (S)'],
  ])('is for readers in %s', (language, lines) => {
    const { stipulation, test, demands, conditions, twins, legend } = printedCaption(fairy, { catalogue, language });
    expect([stipulation, test]).toEqual(['h#2.5', '']);
    expect([...demands, ...conditions, ...twins, legend[0].text].join('|')).toBe(lines);
  });

  test.each([
    [undefined, [2, 2], ['2 solutions']],
    ['2.1.1.1', [2, 2], ['2 solutions']],
    ['1.2.1.1', [2, 2], ['1.2.1.1']],
    [undefined, [1, 1], []],
    [undefined, [2, 1], ['a) 2 solutions, b) 1 solution']],
  ])('with %s declared and %j found has %j', (count, solutions, demands) => {
    const problem = problemOf({ ...HELPMATE, twins: { b: 'Move g1 g2' }, 'intended-solutions': count });
    const tested = { cPlus: true, solutions, hasSetPlay: false };
    expect(printedCaption(problem, { catalogue, tested })).toMatchObject({ test: 'C+', demands });
  });
});

test('the rules that are used are defined, with those that they rest on', () => {
  const problem = problemOf({ ...HELPMATE, neutral: 'RHa1', twins: { b: 'Condition PWC RexInclusive' } });
  const definitions = definitionsOf([problem, problem], catalogue, 'english');
  expect(definitions.map(({ name }) => name)).toEqual([
    'Circe',
    'Grasshopper (G)',
    'Neutral men',
    'PWC rex inclusive',
    'Rookhopper (RH)',
  ]);
  expect(definitions[3].text).toBe(
    'A captured man returns on the square that its capturer has left. The rule holds for kings too.',
  );
});

test('only what the test has shown is C+, and the editor is warned of the rest', async () => {
  const column = award(await resultsOf(HELPMATE, COOKED_HELPMATE, { ...HELPMATE, solution: undefined }));
  expect(writeAward(column, 'html').match(/C\+/g)).toHaveLength(1);
  expect(writeAward(column, 'latex').match(/\\Co\+/g)).toHaveLength(1);
  expect(column.warnings).toEqual(
    expect.arrayContaining(['No. 2 is unsound: cooked.', 'No. 3 has no C+, as its author gives no solution.']),
  );
});

test('set play and tries are labelled, and read back', async () => {
  const solution = '1...Ka7 2.Ra1#\n1.Rh1? Ka7!\n1.Kb6! Kb8 2.Rd8#';
  const results = await resultsOf({ white: 'Kc7 Rd1', black: 'Ka8', stipulation: '#2', solution });
  const french = writeAward(award(results, { language: 'french' }), 'html').replace(/<.*?>/g, '');
  expect(french).toMatch(/#2\*.*Jeu apparent : 1...Ra7 2.Ta1#.*Solution : 1.Rb6! Rb8 2.Td8#/s);
  const [again] = parse(writeAward(award(results), 'olv'));
  expect((await means.verify(again)).searches[0].intended.setPlay).toHaveLength(1);
});

test('the short examples keep their verdicts through .olv', async () => {
  const names = readdirSync('problems').filter((name) => /^(?!unsound).*mate-2\b/.test(name));
  const results = await Promise.all(names.map((name) => resultOf(parse(readFileSync(`problems/${name}`, 'utf8'))[0])));
  const again = await Promise.all(parse(writeAward(award(results), 'olv')).map(resultOf));
  expect(names.length).toBeGreaterThan(5);
  expect(again.map(({ verdict }) => verdict.cPlus)).toEqual(names.map(() => true));
});

test('hostile text stays text, and pdfLaTeX is told of every other script', async () => {
  const text = '<script>\\input{x}% Ж';
  const results = await resultsOf({ ...HELPMATE, authors: [text] });
  const ranking = readRanking(
    `Title: ${text}\nJudge: ${text}\n${text}\nSection: ${text}\nPrize: 1\n${text}\n---\n${text}`,
  );
  const [html, latex] = ['html', 'latex'].map((format) => writeAward(award(results, { ranking }), format));
  expect(html).not.toContain('<script');
  expect(latex).not.toContain('\\input');
  expect(latex).toContain('\\DeclareUnicodeCharacter{0416}{Zh}');
});

test.each([
  ['english', 'AntiCirce Cheylan', /is free\. A man may not capture on the square where it would be reborn\.$/, true],
  ['english', 'Madrasi', /Kings are exempt\.$/, true],
  ['german', 'Madrasi RexInclusive', /lähmt aber selbst\. Die Regel gilt auch für die Könige\.$/, false],
  ['french', 'AntiCirce Calvet', /Rois\. Une pièce peut prendre sur sa propre case de renaissance\.$/, false],
  ['french', 'Isardam TypeB', /même nature\. Les échecs sont normaux\. Les Rois font exception\.$/, false],
  ['german', 'NoBlackCapture', /^Schwarz zieht nur, ohne zu schlagen\./, false],
  ['french', 'WhiteMinimummer Exact', /^Les Blancs doivent jouer un coup le plus court, .* comparés aussi\./, false],
  ['german', 'AntiSuperCirce', /^Eine Abart von Anti\w+\. Das Wiedergeburtsfeld ist ein freies Feld nach Wahl/, false],
])('in %s, %s is defined with its options', (language, option, text, isEnglish) => {
  const definitions = definitionsOf([problemOf({ ...HELPMATE, options: [option] })], catalogue, language);
  const definition = definitions.find(({ keys }) => keys.includes(keyOf(option)));
  expect(definition).toMatchObject({ text: expect.stringMatching(text), isEnglish });
});
