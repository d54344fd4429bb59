import { expect, it } from 'vitest';
import { conditionsOf, entriesOf, errorsOf, menOf, problemOf, stipulationOf, twinsOf, verdictOf } from './support.js';

const EDGE = '+---a---b---c---d---e---f---g---h---+';
const GAP = `|${' '.repeat(35)}|`;

/** A diagram as Popeye prints it. */
function diagramOf(men: Record<string, string>): string {
  const ranks = [8, 7, 6, 5, 4, 3, 2, 1].map(
    (rank) =>
      `${rank}${[...'abcdefgh'].map((file) => (men[file + rank] ?? '.').padStart(4)).join('')}   ${rank}\n${GAP}`,
  );
  return [EDGE, GAP, ...ranks, EDGE].join('\n');
}

const MEN = { f7: 'K', d2: 'R', h7: '-K' };
const OUTPUT = `Popeye Linux-64Bit v4.104 (1024 MB)

              Composer A
              Original

${diagramOf({ ...MEN, a3: 'P', a4: '-P', a1: '=G' })}
  h#1                    3 + 2 + 1n
                Circe

a)

  1.Kh7-h8 Rd2-h2 #

b) wRd2-->d3

  1.Kh7-h8 Rd3-h3 #

solution finished. Time = 1.018 s
`;

it.each([OUTPUT, OUTPUT.replace(/ +/g, ' '), OUTPUT.replace(/^/gm, '> ')])(
  'reads pasted output of Popeye, %#',
  (text) => {
    const problem = problemOf(text);
    expect([menOf(problem), stipulationOf(problem), conditionsOf(problem), twinsOf(problem)]).toEqual([
      'bKh7 bPa4 nGa1 wKf7 wPa3 wRd2',
      'h#1',
      ['Circe'],
      ['Move d2 d3'],
    ]);
    expect(problem.credit).toMatchObject({ authors: ['Composer A'], source: { name: 'Original' } });
    expect(verdictOf(problem).status).toBe('sound');
  },
);

it('reads several outputs as several problems', () => {
  expect(entriesOf(OUTPUT + OUTPUT).map(({ problem }) => problem?.twins.length)).toEqual([1, 1]);
});

it.each([
  ['solution finished. Time', 'wBa3'],
  ['Loesung beendet. Zeit', 'wPa3'],
])('takes the language of the letters from "%s"', (footer, man) => {
  const text = `${diagramOf({ f7: 'K', a3: 'B', h7: '-K' })}\n#2\n\n${footer} = 0.005 s`;
  expect(menOf(problemOf(text))).toContain(man);
});

it.each([
  ['a hole', diagramOf({ ...MEN, c3: ' ' })],
  ['a grid line', diagramOf({ ...MEN, c3: '| .' })],
  ['a rank too few', diagramOf(MEN).replace(/^5.*\n/m, '')],
  ['its ranks in the wrong order', diagramOf(MEN).split('\n').reverse().join('\n')],
])('refuses a diagram with %s', (_, diagram) => {
  expect(errorsOf(`${diagram}\nh#1`).join()).toContain('this diagram is not read');
});

it('takes no eight ranks of a larger board', () => {
  expect(
    errorsOf(`k.......\n${'........\n'.repeat(3)}K......k\n${'........\n'.repeat(3)}R......K\n#2`).join(),
  ).toContain('no position found');
});
