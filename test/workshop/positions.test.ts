import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { manText } from '../../src/diagram/caption.js';
import { withPlugin } from '../../src/plugin/plugin.js';
import { Random } from '../../src/plugin/random.js';
import { InputError } from '../../src/problem/error.js';
import { linesOf } from '../../src/problem/play.js';
import { settingsOf } from '../../src/problem/twins.js';
import { findThemes } from '../../src/themes/find.js';
import { verifyProblem } from '../../src/verdict/verify.js';
import { alterationsText, altered } from '../../src/workshop/alterations.js';
import { blemishesOf } from '../../src/workshop/blemishes.js';
import { Changes } from '../../src/workshop/candidates.js';
import { economyOf } from '../../src/workshop/economy.js';
import { Limits } from '../../src/workshop/limits.js';
import { lineText } from '../../src/workshop/lines.js';
import { pairsOf } from '../../src/workshop/pairs.js';
import { placeMen } from '../../src/workshop/place.js';
import { repairProblem } from '../../src/workshop/repair.js';
import { findTwins } from '../../src/workshop/twins.js';
import { COOKED_CIRCE, COOKED_HELPMATE, COOKED_TWO_MOVER, HELPMATE, means, problemOf } from '../tourney/entries.js';
import { problemOf as problemIn, search } from '../verdict/problems.js';

// Found by a random search.
const TWICE_COOKED = {
  ...COOKED_CIRCE,
  white: 'Kb2 Bc3 Rd7',
  black: 'Kg8 Bc2 Ph6 Re1 Rd4 Sa3 Pb6',
  solution: '1.Rf1 Bxd4(Rh8) 2.Rf8 Rg7#',
};

const repair = async (fields, options = {}) =>
  (await repairProblem(problemOf(fields), { ...means, ...options })).repairs;
const place = (fields, men, options = {}) => placeMen(problemOf(fields), men, { ...means, ...options });
const twins = (fields, options = {}) => findTwins(problemOf(fields), { ...means, ...options });
const texts = (finds) => finds.map(({ text }) => text);
const boardOf = ({ men }) => men.map(manText).sort().join(' ');
const changesOf = (problem, limits = {}) => new Changes(problem, catalogue, new Limits(limits, problem, catalogue));

/** By a search alone. */
async function isSound(problem) {
  try {
    const { verdict } = await means.verify(problem);
    return verdict.status === 'sound' && !blemishesOf(settingsOf(problem)[0], catalogue).isIllegal;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}

async function expectAllSound(finds) {
  expect(finds.length).toBeGreaterThan(0);
  for (const { problem } of finds) expect((await means.verify(problem)).verdict).toMatchObject({ cPlus: true });
}

describe('replay', () => {
  test.each([
    'h#2; Kh7 Bc6 Sg8; Kf8 Bh8 Pe6 Rc8; condition Circe',
    'h=1.5; Kb3 Pc2; Ka1 Pa3',
    'ser-h#2; Kd5 Pb7 Bh8 Pg7; Ke8 Sf5 Ph6; condition Circe Parrain',
    'ser-s#2; Ka6 Qd7 Bc5 Pd4; Kb8 Rd3 Bc3 Sb5 Qc7',
    'hs#1.5; Kh2 Re3 Bg1 Be4; Kf1 Pg2 Qe5 Sg3; condition Madrasi',
    'ser-#2; Ke3 Pd4 Se1 Bc2 Qe2 Bd1; Kf1 Bc3; condition AntiCirce',
  ])('loses no sound setting of %s, which a random search found', async (text) => {
    const given = problemIn(text);
    const [setting] = settingsOf(given);
    const lines = [...linesOf(search(setting).solutions)];
    const solution = lineText(
      lines[0].map(({ move }) => move),
      setting,
    );
    let sound = 0;
    for (const intention of [{ count: '1' }, { count: '2' }, { solution }]) {
      const problem = { ...given, intention };
      const expected = [];
      for (const alterations of changesOf(problem, { only: 'add bS' }).singles(problem))
        if (await isSound(altered(problem, alterations))) expected.push(alterationsText(alterations));
      expect(texts((await placeMen(problem, 'bS', means)).finds)).toEqual(expected);
      sound += expected.length;
    }
    expect(sound).toBeGreaterThan(0);
  });
});

describe('two changes', () => {
  test('reach every position that one change after another does', () => {
    const problem = problemOf({ white: 'Ka1 Pb2', black: 'Kh8', stipulation: 'h#2' });
    const changes = changesOf(problem, { add: 'bP' });
    const singles = changes.singles(problem).map((one) => altered(problem, one));
    const pairs = pairsOf(problem, changes, changes.exchanges(problem));
    const reached = new Set([problem, ...singles, ...Array.from(pairs, (pair) => altered(problem, pair))].map(boardOf));
    const random = new Random(1);
    for (const first of singles.filter(() => random.chance(0.2))) {
      const missed = changes.singles(first).filter((second) => !reached.has(boardOf(altered(first, second))));
      expect(missed.map(alterationsText)).toEqual([]);
    }
    expect([...pairs]).toHaveLength(pairs.length);
    expect([...reached].filter((board) => /([a-h][1-8]).*\1/.test(board))).toEqual([]);
  });

  test('come after single ones, and only where neither will do alone', async () => {
    const repairs = await repair(TWICE_COOKED, { changes: 2, only: 'add pawns, move c2', limit: 15 });
    const singles = texts(repairs.filter(({ alterations }) => alterations.length === 1));
    const pairs = repairs.slice(singles.length);
    expect(pairs.flatMap(({ text }) => text.split(', ')).filter((half) => singles.includes(half))).toEqual([]);
    expect(pairs.every(({ alterations }) => alterations.length === 2)).toBe(true);
    await expectAllSound(pairs);
  });

  test('carry on from a record, and try only the finds again', async () => {
    const answers = new Map();
    const options = { changes: 2, only: 'add black pawns', record: () => ({ answers, keep() {} }) };
    const whole = texts(await repair(COOKED_CIRCE, { ...options, record: undefined }));
    const stop = new AbortController();
    await repair(COOKED_CIRCE, {
      ...options,
      signal: stop.signal,
      onTrial: ({ tested }) => tested > 300 && stop.abort(),
    });
    expect(texts(await repair(COOKED_CIRCE, options))).toEqual(whole);
    let searches = 0;
    const verify = (problem, wishes) => ++searches && means.verify(problem, wishes);
    expect(texts(await repair(COOKED_CIRCE, { ...options, verify }))).toEqual(whole);
    expect(searches).toBe(whole.length + 1);
  });
});

describe('limits', () => {
  const allowed = (limits) => {
    const problem = problemOf(HELPMATE);
    return changesOf(problem, limits).singles(problem).map(alterationsText);
  };

  test.each([
    [{ only: 'pawns' }, /^add [wb]P/],
    [{ only: 'Add, Black Pawns' }, /^add bP/],
    [{ only: 'moves wK' }, /^move wKb5/],
    [{ only: 'f6' }, /^(?:move|remove|replace) wSf6/],
    [{ only: 'remove shift' }, /^(?:remove|shift)/],
    [{ only: 'add replace', add: 'bp wS' }, /(?:add|by) (?:bP|wS)/],
    [{ only: 'add', add: 'white grasshoppers' }, /^add wG/],
    [{ only: 'add', add: 'nP' }, /^add nP/],
    [{ keep: 'white, Kg4' }, /^(?:add|\w+ bQg1)/],
  ])('%j allow only %s', (limits, pattern) => {
    expect(allowed(limits).length).toBeGreaterThan(0);
    expect(allowed(limits).filter((text) => !pattern.test(text))).toEqual([]);
  });

  test.each([
    [{ keep: 'Qc6' }, /no such man as "Qc6" on c6/],
    [{ only: 'prawns' }, /prawns/],
    [{ add: 'wN' }, /knight or the nightrider/],
    [{ add: 'bPa5' }, /without squares/],
    [{ changes: 3 }, /1 or 2/],
  ])('%j are refused', (limits, message) => expect(() => allowed(limits)).toThrow(message));
});

describe('promoted force', () => {
  test.each([[[]], [['Circe']]])('is noted under the conditions %j, and can be left out', async (options) => {
    const fields = { ...HELPMATE, black: 'Kg4 Qg1 Ba7', options };
    const { finds } = await place(fields, 'bB');
    const isDark = ({ text }) => /[aceg][1357]|[bdfh][2468]/.test(text);
    expect(finds.filter(isDark).length).toBeGreaterThan(0);
    expect(finds.filter(isDark).filter(({ promotedForce }) => !promotedForce)).toEqual([]);
    const without = (await place(fields, 'bB', { promotedForce: false })).finds;
    expect(without.length).toBeGreaterThan(0);
    expect(texts(without)).toEqual(texts(finds.filter((find) => !isDark(find))));
  });
});

describe('placing', () => {
  test('finds the squares that a written solution needs, for a king too', async () => {
    const { finds, total } = await place({ ...HELPMATE, white: 'Rc6' }, 'wK, white knight');
    expect(total).toBe(61 * 60);
    expect(texts(finds)).toContain('add wKb5, add wSf6');
    await expectAllSound(finds.slice(0, 10));
  });

  test('takes a man from his square, and lets his moves follow', async () => {
    const solution = '1.Kg4-h4 Rc6-c5 2.Qg1-g3 Rc5-h5#';
    const { finds } = await place({ ...HELPMATE, solution }, 'bQg1');
    expect(texts(finds)).toContain('as it stands');
    expect(finds.length).toBeGreaterThan(1);
    await expectAllSound(finds);
  });

  test('tries two like men once on each pair of squares', async () => {
    expect((await place(HELPMATE, 'bP bP', { limit: 1 })).total).toBe((44 * 43) / 2);
  });

  test('keeps only what shows the theme', async () => {
    const fields = { ...HELPMATE, white: 'Kb5 Rc6', solution: undefined };
    const all = (await place(fields, 'wS')).finds;
    for (const theme of ['Switchback', 'model mates']) {
      const shown = [];
      for (const { text, problem } of all)
        if (findThemes(await means.verify(problem), { catalogue, only: [theme] }).shown.length > 0) shown.push(text);
      expect(texts((await place(fields, 'wS', { themes: [theme] })).finds)).toEqual(shown);
    }
    expect(all.find(({ text }) => text === 'add wSf6').play).toEqual([HELPMATE.solution]);
  });

  test.each([
    [HELPMATE, 'S', {}, /a colour and a piece/],
    [HELPMATE, '', {}, /name the men/],
    [HELPMATE, 'wP wP wP wP wP', {}, /at most 4/],
    [HELPMATE, 'wK', {}, /two white kings/],
    [{ ...HELPMATE, white: 'Rc6' }, 'wS bP', {}, /no white king/],
    [{ ...HELPMATE, white: 'Rc6 Sf6', solution: 'as in my letter' }, 'wK', {}, /solution cannot be read/],
    [{ ...HELPMATE, solution: `a) ${HELPMATE.solution} b) 1.Kh5 Rc4` }, 'bP', {}, /is not read/],
    [HELPMATE, 'wS', { themes: ['Zagoruiko'] }, /Zagoruiko does not apply/],
    [HELPMATE, 'wS', { themes: ['Zilch'] }, /unknown theme/],
  ])('refuses %# at once', (fields, men, options, message) =>
    expect(place(fields, men, options)).rejects.toThrow(message),
  );
});

describe('twins', () => {
  test("are sound, have new play, and keep the author's text", async () => {
    const { finds } = await twins(
      { ...HELPMATE, solution: `${HELPMATE.solution} {mine}` },
      { only: 'move rotate mirror' },
    );
    await expectAllSound(finds);
    for (const { text, problem, play } of finds) {
      expect(text).toMatch(/^(?:move|exchange)/);
      expect(problem.intention.solution).toBe(`a) ${HELPMATE.solution} {mine}\nb) ${play[0]}`);
      expect(play[0]).not.toBe(HELPMATE.solution);
    }
  });

  test('can be asked for their play, and follow other twins', async () => {
    const [first, second] = (await twins(HELPMATE, { limit: 12, only: 'move' })).finds.filter(
      ({ play }, index, all) => all.findIndex((other) => other.play[0] === play[0]) === index,
    );
    const { finds } = await findTwins(first.problem, { ...means, only: 'move', intended: `c) ${second.play[0]}` });
    expect(texts(finds)).toContain(second.text);
    expect(finds[0].problem.twins).toHaveLength(2);
    await expectAllSound(finds);
  });

  test('of a two-mover have another key', async () => {
    const { finds } = await twins({ ...COOKED_TWO_MOVER, white: 'Kc6 Qd3 Sa5' }, { limit: 3 });
    await expectAllSound(finds);
    for (const { play } of finds) expect(play[0]).not.toMatch(/Qc2/);
  });

  test('are not sought for an unsound problem', async () => {
    expect(await twins(COOKED_HELPMATE)).toMatchObject({ verdict: { status: 'unsound' }, finds: [], total: 0 });
  });
});

describe("a plug-in's error in an altered position", () => {
  const touchy = (create) =>
    withPlugin(catalogue, { conditions: [{ name: 'Touchy', definition: 'As usual.', create }] });
  const fail = () => {
    throw new TypeError('oops');
  };
  const run = (tool, fields, rules) => {
    const problem = { ...problemOf(fields), conditions: [{ name: 'Touchy', parameters: [] }] };
    const verify = (one) =>
      verifyProblem(one, {
        catalogue: rules,
        search: (setting, limits) => search(setting, { ...limits, catalogue: rules }),
      });
    return tool(problem, { catalogue: rules, verify });
  };
  const isAltered = ({ men }) => men.length !== 5;

  test.each([
    ['as it is set up', ({ diagram }) => (isAltered(diagram) ? fail() : {})],
    ['in play', ({ diagram }) => ({ allowsMove: () => !isAltered(diagram) || fail() })],
  ])('%s is reported', async (_, create) => {
    const message = /^remove \w+: .*Touchy.* failed in \w+: oops/;
    await expect(run(repairProblem, COOKED_HELPMATE, touchy(create))).rejects.toThrow(message);
    await expect(run(economyOf, HELPMATE, touchy(create))).rejects.toThrow(message);
  });

  test('is not its refusal of the position', async () => {
    const refusing = touchy(({ diagram }) => {
      if (isAltered(diagram)) throw new InputError('five men only');
      return {};
    });
    const { savings } = await run(economyOf, HELPMATE, refusing);
    expect(savings[0]).toMatchObject({ outcome: 'impossible', reason: 'five men only' });
  });
});
