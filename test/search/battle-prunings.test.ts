import { expect, it } from 'vitest';
import { WHITE } from '../../src/board/man.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { Prover } from '../../src/search/battle/prover.js';
import { termsOf } from '../../src/search/battle/terms.js';
import { Context } from '../../src/search/context.js';
import { PositionTable } from '../../src/search/table.js';

const REBIRTHS = ['', '', 'Circe', 'Circe RexInclusive', 'AntipodeanCirce', 'AntipodeanCirce RexInclusive'];
const ORTHODOX = ['Q', 'Q', 'R', 'R', 'B', 'B', 'S', 'S', 'P', 'P'];
const FAIRY = [[], [], ['G', 'G', 'N'], ['G', 'LI', 'PA'], ['MA', 'RO', 'NH', 'OP'], ['L', 'G']];

/** Pairs of searches of one crowded position, with every pruning and with none. */
function* searches(seed: number, count: number, stipulation: string, rules: readonly string[], most = 12) {
  const random = new Random(seed);
  const statistics = { nodes: 0, prunings: {} };
  for (let index = 0; index < count; index++) {
    const [name, ...parameters] = random.pick(rules).split(' ');
    const { setting } = randomPosition(random, {
      catalogue,
      stipulation,
      starter: WHITE,
      conditions: name ? [{ name, parameters }] : [],
      pieces: [...ORTHODOX, ...random.pick(FAIRY)],
      men: [2, most],
      neutrals: random.pick([0, 0, 0.2]),
      huddle: random.pick([2, 3, 4]),
    });
    const open = (options) => new Context(setting, { catalogue, table: new PositionTable(1 << 12), ...options });
    yield { pruned: open({ statistics }), plain: open({ plain: true }), shown: JSON.stringify(setting) };
  }
}

it.each([
  ['#5', 1, 'netBoundInBattle'],
  ['s#3', 3, 'netBoundInBattle'],
  ['#3', 4, 'sharedRefutation'],
])('%s has the same shortest win with the prunings as without', (stipulation, men, pruning) => {
  let fired = 0;
  for (const { pruned, plain, shown } of searches(4, 8, stipulation, REBIRTHS, men + 1)) {
    const moves = Math.min(4, pruned.setting.stipulation.moves);
    const [quick, slow] = [pruned, plain].map((context) => new Prover(context, termsOf(context)).shortestWin(moves));
    expect(quick, shown).toBe(slow);
    fired = pruned.counter(pruning).fired;
  }
  expect(fired).toBeGreaterThan(0);
});
