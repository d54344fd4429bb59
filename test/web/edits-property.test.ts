import { describe, expect, it } from 'vitest';
import { makeSquare, SQUARES } from '../../src/board/square.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { conditionText, manText } from '../../src/diagram/caption.js';
import { parse } from '../../src/library.js';
import { lineShapeOf } from '../../src/notation/line-shape.js';
import { makeLine } from '../../src/notation/write-line.js';
import { makeSolution } from '../../src/notation/write-solution.js';
import { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { linesOf } from '../../src/problem/play.js';
import { makeStipulation } from '../../src/problem/stipulation.js';
import { applyChange, manOn } from '../../src/problem/twins.js';
import { changed } from '../../src/web/edits/edits.js';
import { diagramOf, partsOf } from '../../src/web/edits/parts.js';
import { unlessRefused } from '../../src/web/edits/refusal.js';
import { withoutTwin, withTwin, withTwinRaised, withZeroposition } from '../../src/web/edits/twins.js';
import { add } from '../../src/web/state/collections.js';
import { textOf } from '../../src/web/state/files.js';
import { BLANK } from '../../src/web/state/samples.js';
import { desk, edit, problem } from '../../src/web/state/workbench.js';
import { solutionOf } from '../../src/workshop/kept-play.js';
import { tested } from './support.js';

const MIRROR = { type: 'mirror', mirror: 'a1<-->h1' };
const TURNS = [
  MIRROR,
  { type: 'mirror', mirror: 'a1<-->h8' },
  ...[90, 180, 270].map((degrees) => ({ type: 'rotate', degrees })),
];
const SHIFTS = [26, 28, 19, 35].map((to) => ({ type: 'shift', from: 27, to }));

/**
 * Pawns and the home squares of Circe allow only the mirror, and not with queens. A goal that needs no edge allows shifts too, if the men
 * take short steps far from it.
 */
const KINDS = [
  { name: 'pawnless', pieces: 'RRSG', stipulation: 'h#1', hasHole: true, motions: TURNS },
  {
    name: 'Circe',
    pieces: 'RRBSP',
    stipulation: 'h#1',
    conditions: [{ name: 'Circe', parameters: [] }],
    motions: [MIRROR],
  },
  { name: 'direct', pieces: 'QRRSSP', stipulation: '#2', motions: [MIRROR] },
  { name: 'central', pieces: 'S', stipulation: 'hx1', isCentral: true, motions: [...SHIFTS, ...TURNS] },
];

const isCentral = (square) => [square & 7, square >> 3].every((line) => line >= 2 && line <= 5);

function randomProblem(random, kind) {
  const { setting } = randomPosition(random, { ...kind, catalogue, pieces: [...kind.pieces], men: [3, 5], huddle: 3 });
  const free = SQUARES.filter((square) => (kind.isCentral ? isCentral(square) : !manOn(setting.men, square)));
  const take = () => free.splice(random.below(free.length), 1)[0];
  return {
    ...BLANK,
    stipulation: setting.stipulation,
    men: kind.isCentral ? setting.men.map((man) => ({ ...man, square: take() })) : setting.men,
    conditions: kind.hasHole ? [{ name: 'Hole', parameters: [makeSquare(take())] }] : setting.conditions,
  };
}

function randomChange(random, kind, { men }) {
  const to = random.pick(SQUARES.filter((square) => !kind.isCentral || isCentral(square)));
  const from = random.pick(men).square;
  return random.pick([
    { type: 'move', from, to },
    { type: 'exchange', from, to: random.pick(men).square },
    { type: 'add', men: [{ colour: 'black', piece: 'S', square: to }] },
    { type: 'remove', squares: [from] },
    random.pick(kind.motions),
  ]);
}

const isSound = (one) => unlessRefused(() => tested(one).verdict.status) === 'sound';

function soundTwin(random, kind, given) {
  const part = given.twins.length + 1;
  const continued = part > 1 && random.below(2) === 0;
  const base = {
    ...BLANK,
    ...diagramOf(given, continued ? part - 1 : 0),
    twins: [],
    zeroposition: false,
    intention: {},
  };
  for (;;) {
    const change = randomChange(random, kind, base);
    const position = unlessRefused(() => applyChange(base, change));
    if (position && (!kind.isCentral || staysClear(position)) && isSound(position))
      return { continued, changes: [change] };
  }
}

/** With three twins, and all its play written in short or in long notation. */
function soundProblem(random, kind) {
  let one = randomProblem(random, kind);
  while (!isSound(one)) one = randomProblem(random, kind);
  for (const part of [1, 2, 3]) one = withTwin(one, part, soundTwin(random, kind, one));
  const { searches } = tested(one);
  const isLong = random.below(2) === 0 && kind.name !== 'direct';
  const solution = solutionOf(
    searches.map(({ setting }) => setting),
    (setting, index) => {
      const { play } = searches[index];
      if (!isLong) return makeSolution(play, setting, { catalogue });
      return Array.from(linesOf(play.solutions), (line) => makeLine(lineShapeOf(setting), line)).join('\n');
    },
  );
  return { ...one, intention: { solution } };
}

function randomEdit(random, kind, given) {
  const count = given.twins.length;
  const [motion, twin] = [random.pick(kind.motions), 1 + random.below(Math.max(1, count))];
  const edits = [
    () => changed(given, 0, motion),
    () => changed(given, 0, motion),
    () => withTwin(given, count + 1, soundTwin(random, kind, given)),
    count > 0 && (() => changed(given, twin, motion)),
    count > 0 && (() => withoutTwin(given, twin)),
    count > 0 && (() => withZeroposition(given, !given.zeroposition)),
    twin > 1 && (() => withTwinRaised(given, twin)),
  ];
  return unlessRefused(random.pick(edits.filter(Boolean)));
}

/** A shift is a symmetry only while no move could reach the edge. */
const staysClear = (one) => partsOf(one).every(({ diagram }) => diagram.men.every(({ square }) => isCentral(square)));

describe.each(KINDS)('a sound $name problem', (kind) => {
  it.each([1, 2, 3])('stays sound through edits, and Undo restores it (seed %i)', (seed) => {
    const random = new Random(seed);
    const history = [soundProblem(random, kind)];
    add([{ problem: history[0] }]);
    while (history.length <= 12) {
      const edited = randomEdit(random, kind, problem.value);
      if (!edited || (kind.isCentral && !staysClear(edited))) continue;
      edit(() => edited);
      history.push(edited);
      const text = textOf([{ problem: edited }], 'olv');
      const { summary, settings } = tested(parse(text)[0]).verdict;
      const slips = settings.flatMap(({ flaws }) => flaws.filter(({ kind }) => /wrongLine|unread/.test(kind)));
      expect([summary, slips], text).toEqual(['sound', []]);
    }
    for (const earlier of history.slice(0, -1).reverse()) {
      desk.undo();
      expect(problem.value).toBe(earlier);
    }
  });
});

it('a twin always gives just the position that its edits have made', () => {
  const [random, [kind]] = [new Random(1), KINDS];
  const wordsOf = ({ men, conditions, stipulation }) =>
    [...men.map(manText), ...conditions.map(conditionText), makeStipulation(stipulation)].sort().join();
  for (let round = 0; round < 100; round++) {
    let one = randomProblem(random, kind);
    for (let step = 0; step < 8 && diagramOf(one, 1).men.length > 0; step++) {
      const change = randomChange(random, kind, diagramOf(one, 1));
      const wanted = unlessRefused(() => applyChange(diagramOf(one, 1), change));
      if (!wanted) continue;
      one = changed(one, 1, change);
      expect([wordsOf(diagramOf(one, 1)), partsOf(one)[1]?.fault]).toEqual([wordsOf(wanted), undefined]);
    }
  }
});
