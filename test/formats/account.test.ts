import { describe, expect, it } from 'vitest';
import { writeProblems } from '../../src/formats/write.js';
import { Random } from '../../src/plugin/random.js';
import { CHANGING, IDLE, MEN, PLAY } from './letters.js';
import { catalogue, conditionsOf, entriesOf, errorsOf, essenceOf, problemOf, unreadOf, verdictOf } from './support.js';

const TEXT = `Composer A\n${MEN}h#1\n${PLAY}`;
const POPEYE = 'BeginProblem\nPieces White Kf7 Rd2 Pa3 Black Kh7 Pa4\nStipulation h#1\nEndProblem\n';
const PLACES = [
  (line) => `${line}\n${TEXT}`,
  (line) => `${TEXT}${line}\n`,
  (line) => `${TEXT}\nBest regards,\nComposer A\n\nP.S. ${line}\n`,
  (line) => `${POPEYE}${line}\n`,
];

const rulesOf = (problem) => {
  const { men, stipulation, conditions, options, twins } = essenceOf(problem);
  return { men, stipulation, conditions, options, twins };
};

describe.each(Object.entries(IDLE))('%s', (_, lines) => {
  it.each(lines)('%s changes nothing', (line) => {
    // A postscript is prose, in which a label or a source is no longer plain.
    for (const place of PLACES.toSpliced(2, 1)) {
      const problem = problemOf(place(line));
      expect([unreadOf(problem), rulesOf(problem)], place(line)).toEqual([[], rulesOf(problemOf(TEXT))]);
    }
  });
});

describe.each(Object.entries(CHANGING))('%s', (_, lines) => {
  it.each(lines)('%s is read, unread or refused', (line) => {
    for (const place of PLACES) {
      const [{ problem }] = entriesOf(place(line));
      const isPassedOver =
        problem && !problem.unread && JSON.stringify(rulesOf(problem)) === JSON.stringify(rulesOf(problemOf(TEXT)));
      expect(isPassedOver, place(line)).toBeFalsy();
    }
  });
});

it.each(['The rook goes on d3.', 'El peón va en b4'])('%s names a square that the play never reaches', (line) => {
  expect(unreadOf(problemOf(TEXT + line))).toEqual([line]);
});

it.each(['solution finished. Time = 1.018 s', 'Loesung beendet. Zeit = 2:03.5 m:s'])(
  '%s names no stalemate',
  (line) => {
    const olive = `algebraic: { white: [Kf7, Rd2], black: [Kh7] }\nstipulation: h#1\nsolution: |\n  ${PLAY}  ${line}`;
    for (const text of [TEXT + line, POPEYE + PLAY + line, olive])
      expect(verdictOf(problemOf(text)).status).toBe('sound');
  },
);

it('takes a lone shift after the mate for a change, and one before it for a move', () => {
  expect(unreadOf(problemOf(`${TEXT}Kf7-f8`))).toEqual(['Kf7-f8']);
  expect(unreadOf(problemOf(`${TEXT}\nYours,\nII) Rd2-d3`))).toEqual(['II) Rd2-d3']);
  expect(unreadOf(problemOf(`${TEXT}The black king walks to h8.\nII) Rd2-d3`))).toEqual(['II) Rd2-d3']);
  expect(unreadOf(problemOf(`${MEN}h#2\n1.Kh7-h6\nRd2-d3\n2.Kh6-h7 Rd3-h3#`))).toEqual([]);
});

it("takes a lone name under a farewell for a condition, unless it is the composer's", () => {
  expect(unreadOf(problemOf(`${TEXT}Regards,\nMasand`))).toEqual(['Masand']);
  expect(unreadOf(problemOf(`${TEXT.replace('Composer A', 'A. Masand')}Regards,\nMasand`))).toEqual([]);
});

describe('a lone word that no list knows', () => {
  const OLIVE = 'algebraic: { white: [Kf7, Rd2], black: [Kh7] }\nstipulation: h#1\nsolution: |\n  1.Kh8 Rh2#\n';

  it.each(['Zombies', '(Anti-Wichtel)', 'Вампиры.', 'LOUPS'])('may be a condition: %s', (word) => {
    for (const text of [
      `${TEXT}${word}`,
      TEXT.replace('\n', `\n${word}\n`),
      `Subject: ${word}\n${TEXT}`,
      `${TEXT}Regards,\nA\nP.S. ${word}`,
      `${POPEYE}${word}`,
      `${OLIVE}  ${word}`,
    ])
      expect(unreadOf(problemOf(text)), text).toEqual([expect.stringContaining(word)]);
  });

  it.each([
    'Enjoy!',
    'Zilahi',
    'Weihnachtsturnier',
    'Kersttoernooi',
    'Nachtrag',
    'Deutschland',
    '(Россия)',
    'feenschach',
    'Composer',
    'Regards,\nHans',
  ])('is none in %j', (line) => {
    expect(unreadOf(problemOf(TEXT + line))).toEqual([]);
  });

  it('is said to be taken as the name above a diagram', () => {
    const { status, assumptions } = verdictOf(problemOf(TEXT.replace('Composer A', 'Zombies')));
    expect([status, assumptions]).toEqual(['sound', [expect.stringMatching(/^"Zombies" is taken as a name/)]]);
  });

  it("is sought in Olive's solution, and so is a known condition, but not in braces", () => {
    expect(unreadOf(problemOf(`${OLIVE}  Circe Mirror`))).toEqual(['Circe Mirror']);
    expect(unreadOf(problemOf(`${OLIVE}  {\n  Zombies\n  }`))).toEqual([]);
  });
});

it('reads an Italian entry', () => {
  const italian =
    'Bianco: Rf7 Td2 Pa3\nNero: Rh7 Pa4\nAiutomatto in 1 mossa\nSoluzione: 1.Rh8 Th2#\nCommento: senza Circe';
  expect(rulesOf(problemOf(italian))).toEqual(rulesOf(problemOf(TEXT)));
});

it.each([
  ['Sentinelles 4/6', 'Sentinelles MaximumWhite 4 MaximumBlack 6'],
  ['Sentinels (8/8)', 'Sentinelles MaximumWhite 8 MaximumBlack 8'],
  ["Échecs d'Andernach", 'AndernachChess'],
])('reads %s', (typed, words) => {
  expect(conditionsOf(problemOf(`${MEN}h#1\n${typed}`))).toEqual(conditionsOf(problemOf(`${MEN}h#1\n${words}`)));
});

it('keeps the verdict under seeded prose, and never passes over a seeded change', () => {
  const random = new Random(11);
  const entries = [
    { head: ['Composer A', 'A Magazine 1988'], data: [MEN, 'h#1'], play: ['1.Kh8 Rh2#'] },
    {
      head: [],
      data: ['Weiß: Kf7, Td2, Ba3', 'Schwarz: Kh7, Ba4', 'h#1 (3+2) Circe'],
      play: ['Lösung:', '1.Kh8 Th2#'],
    },
    {
      head: ['Composer B'],
      data: ['8/5K1k/8/8/p7/P7/3R4/6G1', 'h#1 b) Rd2-c2'],
      play: ['a) 1.Kh8 Rh2#', 'b) 1.Kh8 Rh2#'],
    },
    { head: [], data: [POPEYE], play: ['1.Kh8 Rh2#'] },
  ];
  const idle = Object.values(IDLE).flat();
  const changing = Object.values(CHANGING).flat();
  for (let round = 0; round < 400; round++) {
    const { head, data, play } = random.pick(entries);
    const clean = problemOf([...head, ...data, ...play].join('\n'));
    const prose = () => Array.from({ length: random.between(0, 3) }, () => random.pick(idle));
    const parts = [
      [...prose(), ...head],
      data,
      [...play, ...prose()],
      random.chance(0.5) ? ['', 'Yours,', ...prose()] : [],
    ];
    const sound = parts.flat().join('\n');
    const problem = problemOf(sound);
    expect([verdictOf(problem).status, rulesOf(problem)], sound).toEqual(['sound', rulesOf(clean)]);

    const change = random.pick(
      changing.filter((line) => clean.twins.length === 0 || !/twin|zwilling|board/i.test(line)),
    );
    const part = random.below(parts.length);
    const changed = parts.with(
      part,
      parts[part].toSpliced(part === 1 ? data.length : random.between(0, parts[part].length), 0, change),
    );
    const text = changed.flat().join('\n');
    for (const { problem: read } of entriesOf(text)) {
      if (read && !read.unread) expect(rulesOf(read), text).not.toEqual(rulesOf(clean));
      if (read?.unread) expect(verdictOf({ ...clean, unread: read.unread }).status).toBe('undecided');
    }
  }
});

describe('between the position and the first move', () => {
  const between = (lines, terms = 'h#1') => `${MEN}${terms}\n${lines}\n${PLAY}`;

  it.each([
    ['Black only ever moves to give check', /^4:1 .* is not understood; put "Comment:"/],
    ['A nice little problem, I think.', /^4:1 .* is not understood; put "Comment:"/],
    ['Original 2026, Zombie', /^4:1 unknown condition/],
    ['Anti-Take & Make', /^4:1 the condition Anti-Take&Make is not supported/],
    ['Isardam: no move may lead to a paralysis.', /^4:1 this explains "Isardam", which the entry does not have/],
    ['Anti-Kings: a king is in check when he is not attacked.', /^4:1 this explains "Anti-Kings"/],
  ])('refuses %j', (line, error) => expect(errorsOf(between(line))).toEqual([expect.stringMatching(error)]));

  it.each([
    'Comment: I first tried this in the summer, and for quite a long time\nwith Isardam.',
    'Composer A, A Magazine 1999',
    'Tested with Popeye 4.104',
    'Here is the solution:',
    'Circe: a captured man (not a king) is reborn\non its home square. If that square is occupied, it is lost.',
    'Circe: unlike in Anticirce, the captured man is reborn, and may castle by the usual rules.',
    'In Circe a captured man is reborn at once.',
  ])('takes %j', (lines) => {
    const problem = problemOf(between(lines, 'h#1 Circe'));
    expect([conditionsOf(problem), verdictOf(problem).status]).toEqual([['Circe'], 'sound']);
  });

  it.each(['Circe: captured men, kings included, are reborn.', 'Circe: only white men are reborn.'])(
    'does not take %j for a mere definition',
    (line) => expect(unreadOf(problemOf(between(line, 'h#1 Circe')))).toEqual([line]),
  );
});

it('judges a line against what the entry has', () => {
  const unread = (terms, line) => unreadOf(problemOf(`Subject: ${line}\n${MEN}${terms}\n${PLAY}`)).length > 0;
  expect(unread('h#1 Circe Mirror', 'my Mirror Circe h#1')).toBe(false);
  expect(unread('h#1 Circe', 'my Mirror Circe h#1')).toBe(true);
  expect(unread('h#1 Anticirce', 'with Circe')).toBe(true);
  expect(unread('h#1 Circe', 'please ignore Circe')).toBe(true);
  expect(unread('h#1 b) Isardam', 'an Isardam twin')).toBe(false);
  expect(unread('h#1 2 solutions', 'h#1 with 3 solutions')).toBe(true);
});

it.each([
  ['h#1 Circe', 'The kings are reborn too.'],
  ['h#1 Circe', 'Circe applies only to Black.'],
  ['h#1 b) +wGb1', 'The rook is a grasshopper.'],
  ['h#1 Circe', 'Circe: captured men are reborn.\nBlack has to make his longest move.'],
  ['h#1', 'Comment: nice\nblack pawn b7 is to be added'],
])('finds a change to %s in %j', (terms, lines) => {
  expect(unreadOf(problemOf(`${MEN}${terms}\n${PLAY}${lines}`))).toEqual([lines.split('\n').at(-1)]);
});

it('tells the Russian subject from the Russian theme', () => {
  const line = 'Тема: задача с мадраси';
  expect([`${line}\n${TEXT}`, TEXT + line].map((text) => unreadOf(problemOf(text)))).toEqual([[line], []]);
});

it('joins a sentence that mail has broken', () => {
  expect(unreadOf(problemOf(`${TEXT}The rook on d2 should\nbe a queen.`))).toEqual([
    'The rook on d2 should be a queen.',
  ]);
});

it('holds the opening and the postscript against every problem of a message', () => {
  const two = (above, below) => `${above}\n\n${TEXT}\n${TEXT.replace('h#1', 'h#1 Circe')}\n${below}`;
  const unread = (text) => entriesOf(text).map(({ problem }) => unreadOf(problem).length);
  expect(unread(two('Here are my two, the second with Circe.', 'Yours'))).toEqual([0, 0]);
  expect(unread(two('Both problems are Circe.', 'Yours'))).toEqual([1, 0]);
  expect(unread(two('Hello,', 'P.S. I forgot to say Isardam.'))).toEqual([1, 1]);
  expect(
    unread(`${POPEYE.replace('EndProblem', 'NextProblem')}${POPEYE.replace('BeginProblem\n', '')}Both with Isardam.`),
  ).toEqual([1, 1]);
});

it.each(['popeye', 'olv'])('keeps an unread line unread in %s', (format) => {
  const problem = problemOf(`${TEXT}It is Isardam, of course.`);
  expect(unreadOf(problemOf(writeProblems([problem], { format, catalogue })))).toEqual(['It is Isardam, of course.']);
});

describe('quoted text', () => {
  const OLD = 'White: Kf7 Rd2\nBlack: Kh7 Pa4\nh#1 Isardam\n';
  const marked = (text) => text.replace(/^(?=.)/gm, '> ');

  it.each([
    `On Monday you wrote:\n${marked(OLD)}\n${TEXT}`,
    `${TEXT}\nAm 3.4.2026 schrieb X:\n${marked(OLD)}`,
    `${TEXT}\nLe 3 avril 2026, X a écrit :\n\n${OLD}`,
    `${TEXT}\n3 апреля 2026 X писал(а):\n${OLD}`,
    `${TEXT}\n-----Mensaje original-----\nDe: X\n\n${OLD}`,
    `${TEXT}\nVan: X\nVerzonden: maandag\n\n${OLD}`,
    `${POPEYE}${PLAY}\nX wrote:\n> begin pieces white Ka1 black Ka3 stip #1 end`,
    `Subject: Fwd: entry\n\nBegin forwarded message:\n${marked(TEXT)}`,
    marked(TEXT),
  ])('is no entry in %j', (text) => {
    const problem = problemOf(text);
    expect([rulesOf(problem), unreadOf(problem)]).toEqual([rulesOf(problemOf(TEXT)), []]);
  });

  it('gives no verdict where it holds the only position', () => {
    expect(errorsOf(`Withdrawn, sorry.\n${marked(TEXT)}`)).toEqual([
      expect.stringMatching(/only position is in quoted text/),
    ]);
  });

  it('is not a threat', () => {
    expect(problemOf(`${MEN}#2\n1.Rd1!\n> 2.Rh1#`).intention.solution).toBe('1.Rd1!\n> 2.Rh1#');
  });
});

it.each(['the white rook d2 and a3, Anti ', '1.'])('reads a very long line of %j', (words) => {
  expect(unreadOf(problemOf(`${TEXT}Yours,\nSo ${words.repeat(60_000 / words.length)}`))).toEqual([]);
});
