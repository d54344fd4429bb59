import { describe, expect, test } from 'vitest';
import { readBytes } from '../../src/formats/documents/read.js';
import { readProblems } from '../../src/formats/read.js';
import { alikeNames } from '../../src/tourney/alike-names.js';
import { checkTourney } from '../../src/tourney/check.js';
import { tourneyFiles } from '../../src/tourney/files.js';
import { readDecisions } from '../../src/tourney/read-decisions.js';
import { readRules } from '../../src/tourney/read-rules.js';
import { COOKED_CIRCE, COOKED_HELPMATE, COOKED_TWO_MOVER, HELPMATE, means, OTHER_HELPMATE, olv } from './entries.js';

const { catalogue } = means;

/** Runs one tourney again and again. An entry is a text, or the fields of an Olive document. */
function controller(rules = '') {
  let ledger = {};
  return async (files, decisions = '') => {
    const submissions = Object.entries(files).flatMap(([file, entry]) =>
      readProblems(typeof entry === 'string' ? entry : olv(entry), { catalogue }).map((entry) => ({ file, entry })),
    );
    const options = { rules: rules ? readRules(rules, { catalogue }) : {}, decisions: readDecisions(decisions) };
    const tourney = await checkTourney(submissions, { ...means, ...options, ...ledger });
    const { register, replaced, packets, entries, hints } = tourney;
    ledger = JSON.parse(JSON.stringify({ register, replaced, packets }));
    const written = tourneyFiles(tourney);
    return {
      ...tourney,
      written,
      numbers: Object.fromEntries(entries.map(({ file, number }) => [file, number])),
      packet: written.get('packet.html').replaceAll('&#39;', "'"),
      advice: hints.map(({ text, decision = '' }) => `${text}\n${decision}`).join('\n'),
    };
  };
}

const by = (name, entry, more = {}) => ({ ...entry, authors: [name], ...more });
const FIRST = by('Adam Alphaname', HELPMATE, { black: 'Kg4 Qg1 Qg2' });
const SILENT = by('Adam Alphaname', HELPMATE);
const CORRECTION = { ...SILENT, comments: ['Korrektur'] };
const OTHER = by('Berta Betaname', COOKED_CIRCE);

describe('a correction in a new file', () => {
  test('takes the number of what it replaces, and counts once', async () => {
    const run = controller('entries-per-composer: 1');
    await run({ a: FIRST, b: OTHER });
    for (const files of [
      { a: FIRST, b: OTHER, c: CORRECTION },
      { a: FIRST, b: OTHER, c: CORRECTION },
      { b: OTHER, c: CORRECTION },
    ]) {
      const { numbers, entries, packet } = await run(files);
      expect(numbers).toEqual({ c: 1, b: 2 });
      expect(entries[0].breaches).toEqual([]);
      expect(packet).toContain('No. 1 is corrected (−bQg2).');
    }
  });

  test.each([
    ['it comes with the first version', { a: FIRST, c: CORRECTION }],
    ['its file says so', { a: FIRST, 'a-corrected': SILENT }],
    ['it has an initial for a name', { a: FIRST, c: { ...CORRECTION, authors: ['A. Alphaname'] } }],
    ['it is shifted', { a: FIRST, c: { ...CORRECTION, white: 'Kb6 Rc7 Sf7', black: 'Kg5 Qg2' } }],
    ['the word heads it', { a: FIRST, c: 'Correction\nAdam Alphaname\nWhite: Kb5 Rc6 Sf6\nBlack: Kg4 Qg1\nh#2' }],
  ])('is tied if %s', async (_, files) => {
    expect((await controller()(files)).numbers).toEqual({ [Object.keys(files)[1]]: 1 });
  });

  test('is tied, and credited, by the mail that it is attached to', async () => {
    const mail = async (file, note, entry) => {
      const parts = [
        `Content-Type: text/plain\n\n${note}`,
        `Content-Disposition: attachment; filename=a.olv\nContent-Type: application/octet-stream\n\n${olv(entry)}`,
      ];
      const text = `From: Adam Alphaname <a@example.org>\nSubject: Entry\nContent-Type: multipart/mixed; boundary=b\n\n--b\n${parts.join('\n--b\n')}\n--b--\n`;
      return { file, entry: (await readBytes(new TextEncoder().encode(text), { catalogue, file }))[0] };
    };
    const mails = [
      mail('1.eml', 'Here it is.', { ...FIRST, authors: undefined }),
      mail('2.eml', 'Here is a new version.', HELPMATE),
    ];
    expect((await checkTourney(await Promise.all(mails), means)).entries).toMatchObject([
      { number: 1, file: '2.eml', problem: { credit: { authors: ['Adam Alphaname'] } } },
    ]);
  });

  test('is tied if it takes the place of a file', async () => {
    const run = controller();
    await run({ a: FIRST });
    expect((await run({ c: SILENT })).numbers).toEqual({ c: 1 });
  });

  test.each([
    ['it does not say so', { c: SILENT }, /c: replaces 1/],
    ['it speaks of the theme', { c: { ...SILENT, comments: ['Black correction'] } }, /c: replaces 1/],
    ['it is by another composer', { c: { ...CORRECTION, authors: ['Berta Betaname'] } }, /like no entry/],
    ['it is another problem', { c: by('Adam Alphaname', COOKED_CIRCE, { comments: ['Correction'] }) }, /like no entry/],
    ['two come at once', { c: CORRECTION, d: { ...CORRECTION, black: 'Kg4 Qg1 Pa7' } }, /c: replaces 1/],
  ])('is left to the controller if %s', async (_, files, advice) => {
    const run = controller();
    await run({ a: FIRST });
    const tourney = await run({ a: FIRST, ...files });
    expect(Object.keys(tourney.numbers).sort()).toEqual(['a', ...Object.keys(files)]);
    expect(tourney.advice).toMatch(advice);
  });

  test('is replaced in its turn', async () => {
    const run = controller();
    await run({ a: FIRST, c: CORRECTION });
    const files = { a: FIRST, c: CORRECTION, b: { ...CORRECTION, black: 'Kg4 Qg1 Pa7' } };
    for (let time = 0; time < 2; time++) expect((await run(files)).numbers).toEqual({ b: 1 });
    expect((await run({ a: FIRST, c: CORRECTION })).numbers).toEqual({ c: 1 });
  });

  test.each(['2: replaces 1', 'c: replaces a', 'c: { replaces: 1 }'])(
    'gives up its number by "%s"',
    async (decision) => {
      const run = controller();
      await run({ a: FIRST });
      await run({ a: FIRST, c: SILENT });
      await run({ a: FIRST, c: SILENT }, decision);
      const { numbers, packet } = await run({ a: FIRST, c: SILENT, b: OTHER }, decision);
      expect(numbers).toEqual({ c: 1, b: 3 });
      expect(packet).toContain('No. 2 was a correction of no. 1');
    },
  );

  test('is parted again by "replaces none"', async () => {
    const run = controller();
    await run({ a: FIRST, c: CORRECTION });
    for (let time = 0; time < 2; time++)
      expect(await run({ a: FIRST, c: CORRECTION }, 'c: replaces none')).toMatchObject({
        numbers: { a: 1, c: 2 },
        hints: [],
      });
  });

  test.each([
    ['Please replace my h#2: the queen on g2 is removed.', 'sound'],
    ['Please replace my h#2: the queen on g1 should be on g2.', 'undecided'],
    ['Correction: I forgot to say that it is Circe.', 'undecided'],
    ['Correction: there is also a twin.', 'undecided'],
    ['Correction: the man on g2 should be a grasshopper.', 'undecided'],
    ['Hier die Korrektur: Die schwarze Dame g2 muss entfernt werden.', 'sound'],
  ])('with the line "%s" is %s', async (line, status) => {
    const c = `${line}\n\nAdam Alphaname\nWhite: Kb5 Rc6 Sf6\nBlack: Kg4 Qg1\nh#2\n${HELPMATE.solution}`;
    const run = controller();
    for (const files of [{ a: FIRST, c }, { c }, { c }])
      expect((await run(files)).entries).toMatchObject([{ verdict: { status } }]);
  });
});

describe('the judge is told', () => {
  test('of every change, or of those since the packet that he has', async () => {
    const run = controller();
    await run({ a: FIRST, b: OTHER });
    await run({ a: FIRST });
    const files = { a: SILENT };
    expect((await run(files)).packet).toMatch(
      /packet 3 .*Since packet 2.*is corrected.*From packet 1 to 2: No. 2 is withdrawn/s,
    );
    expect((await run(files, 'last-packet: 1')).packet).toMatch(
      /Since packet 1.*is corrected.*<li>No. 2 is withdrawn/s,
    );
    expect((await run(files, 'last-packet: 2')).packet).not.toContain('withdrawn');
    expect((await run(files, 'last-packet: none')).packet).not.toMatch(/Since|corrected/);
    await expect(run(files, 'last-packet: 4')).rejects.toThrow(/no packet/);
  });

  test('nothing of what is left out', async () => {
    const run = controller('conditions: banned');
    const files = { a: SILENT, b: OTHER, c: COOKED_HELPMATE, d: { ...HELPMATE, options: ['Madrasi'] } };
    const cards = async (kinds) =>
      (await run(files, `leave-out: ${kinds}\nlast-packet: 0`)).packet.match(/<h3>/g).length;
    expect([await cards('unsound'), await cards('ineligible'), await cards('[unsound, ineligible]')]).toEqual([
      2, 2, 1,
    ]);
  });

  test.each([
    [
      { white: 'Kb6 Rd1', black: 'Kb8', stipulation: '#2', solution: '1.Rc1! Ka8 2.Rc8#' },
      ['Short solution: 1.Rd1-d8#'],
    ],
    [{ ...HELPMATE, solution: '1.Kh4 Rc5 2.Qa2 Rh5#' }, ['1.Kh4 Rc5 … (cut', 'is cut after 1.Kg4-h4 Rc6-c5']],
    [{ ...HELPMATE, solution: '1.Ka1 Rc5 2.Qg3 Rh5#' }, ['is left out', 'any play above is its own']],
    [{ ...COOKED_TWO_MOVER, solution: '1.Qc2! a6 2.Qh8#' }, ['1.Qc2! a6 … (cut']],
    [{ ...COOKED_TWO_MOVER, solution: '1.Qh3!' }, ['key cannot be played']],
  ])('what is wrong in case %#', async (a, notes) => {
    const { packet } = await controller()({ a });
    for (const note of notes) expect(packet).toContain(note);
  });
});

describe('names', () => {
  test.each([
    ['John Placeholder', 'John Placeholder (USA)', 'J. Placeholder', 'Placeholder'],
    ['Jürgen Müstermann', 'Dr. Juergen Muestermann'],
    ['Yuri Primerov', 'Юрий Примеров', 'Jurij Primerow'],
    ['Christopher J. Placeholder', 'Chris Placeholdr'],
  ])('%s is written in other ways', (...names) => {
    expect(alikeNames([...names, 'Berta Betaname'], []).map((group) => group.sort())).toEqual([names.sort()]);
  });

  test('of different people are not taken for one', () => {
    expect(
      alikeNames(['John Placeholder', 'Jane Placeholder', 'John Other', 'Composer 1', 'Composer 12', 'J. P.'], []),
    ).toEqual([]);
    expect(alikeNames(['John Placeholder', 'J. Placeholder'], ['John Placeholder', 'J. Placeholder'])).toEqual([]);
  });

  test('are joined by the lines that are suggested', async () => {
    const run = controller('entries-per-composer: 2');
    const files = {
      a: by('John Placeholder', HELPMATE),
      b: by('John Placeholder (USA)', COOKED_CIRCE),
      c: by('J. Placeholder', OTHER_HELPMATE),
    };
    const { hints, entries } = await run(files);
    expect(entries.flatMap(({ breaches }) => breaches)).toEqual([]);
    expect(hints).toMatchObject([{ text: expect.stringContaining('over the limit') }]);
    const after = await run(files, hints[0].decision);
    expect(after.hints).toEqual([]);
    expect(after.entries.map(({ problem, breaches }) => [...problem.credit.authors, breaches.length])).toEqual(
      Array(3).fill(['John Placeholder', 1]),
    );
  });

  test.each(['As Alphaname likes it', 'Better than berta betaname did'])(
    'keep "%s" from the judge',
    async (comment) => {
      await expect(controller()({ a: SILENT, b: OTHER }, `a: { comment: ${comment} }`)).rejects.toThrow(
        /would read a name/,
      );
    },
  );
});

describe('an entry that another program has tested', () => {
  const play = '1.Qg8 Sg3 2.Qf8+ Re7#';
  const typed = (white, demand) =>
    `Adam Alphaname\nWhite: Kh6 Re5 ${white}\nBlack: Kf7 Qg2\n${demand}\n${play} (Alphaname, a1@example.org)`;
  const popeye = 'BeginProblem\nPieces White Kh6 JOe5 Black Kf7\nStipulation h#2\nCondition Zigzag\nEndProblem';
  test.each([
    [typed('Sh1', 'h#2 Rifle chess'), '', 'Rifle chess'],
    [typed('Sh1', 'h#2 Duplex Zigzag Circe'), '', 'Zigzag Circe'],
    [typed('Sh1', 'h#2\nb) Anti-Take&Make'), '', 'b) Anti-Take&#38;Make'],
    [typed('Sh1', 'h#2\nslow pawns'), ', conditions: slow pawns', 'slow pawns'],
    [typed('Joker h1', 'h#2'), '', 'joker (JO)'],
    [typed('WZh1', 'h#2'), ', pieces: { WZ: wizard }', 'wizard (WZ)'],
    [{ ...OTHER_HELPMATE, options: ['Circe', 'Zigzag Chess'], solution: play }, '', 'Circe, Zigzag Chess'],
    [popeye, '', 'fairy piece (JO)'],
  ])('reaches the judge in case %#', async (a, more, caption) => {
    const run = controller();
    expect((await run({ a })).refused).toHaveLength(1);
    await run({ a }, `a: { tested-by: WinChloe${more} }`);
    const { packet, refused } = await run({ a }, `1: { tested-by: WinChloe${more} }`);
    expect(refused).toEqual([]);
    for (const words of [`>${caption}<`, 'tested by WinChloe', a === popeye ? '' : play])
      expect(packet).toContain(words);
    expect(packet).not.toMatch(/Alphaname|example|Lacking/);
  });

  test('is still unsound if a cook is found', async () => {
    const { packet } = await controller()({ a: COOKED_HELPMATE }, 'a: tested by WinChloe');
    expect(packet).toContain('unsound');
    expect(packet).not.toMatch(/WinChloe|C\+/);
  });
});

describe('the rules of an announcement', () => {
  const twinned = { ...HELPMATE, twins: { b: 'Mirror a1<-->h1' }, solution: undefined };
  test.each([
    ['duplex: no', { ...COOKED_HELPMATE, options: ['Duplex'] }, ['duplex problems are banned']],
    [
      'neutral king: banned',
      { white: 'Ra1', black: 'Rh8', neutral: 'Ke4', stipulation: 'h#1' },
      ['neutral kings are banned'],
    ],
    ['neutral-kings: banned', { ...HELPMATE, neutral: 'Pa3' }, []],
    ['phases: 2', HELPMATE, ['1 phase (the rules ask for at least 2)']],
    ['phases: at least 2', twinned, []],
    [
      'phases: 3+',
      { ...COOKED_TWO_MOVER, solution: '1.Qd7? a6!\n1.Qc2! (2.Sb3#)' },
      ['2 phases (the rules ask for at least 3)'],
    ],
    ['theme: self-blocks', HELPMATE, []],
    ['theme: [self-block, AUW]', HELPMATE, ['it does not show the theme Allumwandlung']],
    ['theme: { one-of: [self-block, AUW] }', HELPMATE, []],
  ])('%s', async (rules, a, breaches) => {
    expect((await controller(rules)({ a })).entries[0]).toMatchObject({ breaches, unchecked: [] });
  });

  test('leave to the controller what cannot be checked, and he overrules them', async () => {
    const run = controller('theme: Zagoruiko\nmen: 5');
    expect((await run({ a: HELPMATE })).entries).toMatchObject([
      { breaches: [], unchecked: [expect.stringContaining('Zagoruiko')] },
    ]);
    const { entries } = await run({ a: HELPMATE, b: OTHER }, 'a: ineligible\nb: eligible');
    expect(entries.map(({ breaches }) => breaches.length)).toEqual([1, 0]);
  });

  test('sort the entries into sections, each with its packet', async () => {
    const run = controller(`men: { max: 9 }\nsections:
  Orthodox: { stipulations: h#, conditions: banned, entries-per-composer: 1 }
  Fairies: { stipulations: h#, conditions: required, men: { max: 12 } }
  Direct: { stipulations: "#", men: 4 }`);
    const files = { a: SILENT, b: by('Adam Alphaname', COOKED_CIRCE), c: COOKED_TWO_MOVER };
    const sorted = ({ entries }) =>
      Object.fromEntries(entries.map(({ file, section, breaches }) => [file, [section, breaches.length]]));
    expect(sorted(await run(files))).toEqual({ a: ['Orthodox', 0], b: ['Fairies', 0], c: ['Direct', 1] });
    const moved = await run(files, 'b: { section: orthodox }');
    expect(sorted(moved)).toMatchObject({ a: ['Orthodox', 1], b: ['Orthodox', 3] });
    expect(moved.written.get('sections/1.html').match(/<h3>/g)).toHaveLength(2);
    expect(moved.written.get('sections/2.html')).toContain('has moved to the section Orthodox');
  });
});

test.each([
  ['\n1: witdrawn', 2, /expected withdrawn/],
  ['a:\n  coment: x', 2, /did you mean comment/],
  ['a:\n  comment: a fine #2 with tries', 2, /in quotes/],
  ['leave-outs: unsound', 1, /did you mean leave-out/],
  ['7: withdrawn', 1, /no entry has the number 7/],
  ['entri.olv: withdrawn', 1, /did you mean entry.olv/],
  ['a: replaces entry.olv\nentry.olv: replaces a', expect.any(Number), /replace itself/],
  ['two: { comment: x }', 1, /two#2/],
  ['two#3: withdrawn', 1, /no problem 3/],
  ['a: { section: B }', 1, /no section/],
])('the decisions %j are refused, with their place', async (decisions, line, message) => {
  const files = { a: SILENT, 'entry.olv': OTHER, two: olv(OTHER_HELPMATE) + olv(COOKED_HELPMATE) };
  await expect(controller()(files, decisions)).rejects.toMatchObject({
    message: expect.stringMatching(message),
    location: { line },
  });
});

test.each([
  ['Dedicated to my wife Mary', '', 'Dedicated to my wife Mary'],
  ['Dedication: To Mary', '', 'To Mary'],
  ['Maria zum 80. Geburtstag gewidmet', '', 'Maria zum 80. Geburtstag gewidmet'],
  ['(after B. Betaname)', '', '(after B. Betaname)'],
  ['After Kh4 the rook mates', '', undefined],
  ['Dedicated to Mary', '1: { dedication: For M. }', 'For M.'],
  ['Dedicated to Mary', '1: { dedication: none }', undefined],
])('with %j and the decision %j, the award prints %j above the diagram', async (comment, decisions, title) => {
  const [run, files] = [controller(), { a: { ...SILENT, comments: [comment] } }];
  await run(files);
  const { written, packet } = await run(files, decisions);
  expect(JSON.parse(written.get('results.json')).problems[0].problem.credit.title).toBe(title);
  expect(packet).not.toMatch(/Mar[iy]|Betaname/);
});

test.each(['', 'MIME-Version: 1.0\n'])('a mail with no problem is tied to its sender, after %j', async (header) => {
  const mails = {
    a: 'From: A <a@example.org>\nSubject: Winterturnier\n\nWhite: Kf7 Rd2\nBlack: Kh7\nh#1\n1.Kh8 Rh2#',
    b: 'From: A <a@example.org>\nSubject: sorry\n\nI withdraw my helpmate.',
  };
  const submissions = [];
  for (const [name, text] of Object.entries(mails)) {
    const file = `${name}.eml`;
    for (const entry of await readBytes(new TextEncoder().encode(header + text), { catalogue, file }))
      submissions.push({ file, entry });
  }
  const { hints, entries } = await checkTourney(submissions, means);
  expect(entries[0].verdict.unread).toEqual([]);
  expect(hints.at(-1).text).toContain('from the sender of no. 1. To withdraw one, write also "1: withdrawn"');
});
