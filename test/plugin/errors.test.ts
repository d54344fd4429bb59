import { expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { checkPlugin } from '../../src/plugin/check.js';
import { along, InputError, leap, piece } from '../../src/plugin/kit.js';
import { withPlugin } from '../../src/plugin/plugin.js';
import { fairymate, file, popeyeInput } from './project.js';

const fail = () => {
  throw new TypeError('out of order');
};
const plugin = (parts) => ({ conditions: [{ name: 'Faulty', definition: 'A test.', create: () => ({}), ...parts }] });
const hooks = (rule) => plugin({ create: () => rule });

test.each([
  ...['create', 'adaptPiece', 'promotions'].map((name) => [`${name}: out of order`, plugin({ [name]: fail })]),
  ...'prepare stance allowsPath generate allowsMove attacks checks offersChoice allowsPosition fulfilsDuty afterPromotion'
    .split(' ')
    .map((name) => [`${name}: out of order`, hooks({ [name]: fail })]),
  ['ranks: out of order', hooks({ ranks: [undefined, fail] })],
  ['effects.rebirth: out of order', hooks({ effects: { rebirth: fail } })],
  ['routes: out of order', plugin({ adaptPiece: (usual) => ({ ...usual, gaits: [{ routes: fail }] }) })],
  ['create: it returns nothing', plugin({ create() {} })],
  ['effects.aftermath: it returns nothing', hooks({ effects: { aftermath() {} } })],
  ['stance: it returns nothing', hooks({ stance: (_game, stance, inner) => void inner(stance) })],
  ['create: there is no hook "allowMove"', hooks({ allowMove: () => true })],
  ['create: there is no phase "rebith"', hooks({ effects: { rebith: () => true } })],
])('a fault in %s', (message, faulty) => {
  expect(() => checkPlugin(faulty)).toThrow(`Faulty of a plug-in failed in ${message}`);
});

test("a fault in a piece's routes names the piece", () => {
  expect(() => checkPlugin({ pieces: [piece('X', 'stray', 'A test.', { routes: fail })] })).toThrow(
    'the stray of a plug-in failed in routes: out of order',
  );
});

test('a refusal is passed on as it is', () => {
  const create = () => {
    throw new InputError('not here');
  };
  const condition = withPlugin(builtIn, plugin({ create })).conditions.at(-1);
  expect(() => condition.create(undefined)).toThrow(/^not here$/);
});

test('a plug-in takes the place of a built-in rule, and leaves the others bare', () => {
  const { conditions, pieces } = withPlugin(builtIn, {
    ...plugin({ name: 'madrasi' }),
    pieces: [piece('G', 'own', 'A test.', along(0, 1, leap))],
  });
  const changed = (ours, theirs) => ours.filter((rule, index) => rule !== theirs[index]);
  expect(changed(conditions, builtIn.conditions)).toMatchObject([{ name: 'madrasi', family: 'Madrasi' }]);
  expect(changed(pieces, builtIn.pieces)).toMatchObject([{ name: 'own' }]);
});

const problem = file(
  'long.inp',
  popeyeInput('Pieces White Ka1 Sb1 Pa2 Black Ke5 Qh8 Rh7 Rg8; Stipulation h#9; Condition Faulty'),
);

test.each([
  ['the calling thread', 'true', '1'],
  ['another thread', '!isMainThread', '2'],
])(
  'a fault on %s names the file, and is bad input',
  async (_where, when, threads) => {
    const faulty = file(
      `faulty${threads}.mjs`,
      `import { isMainThread } from 'node:worker_threads';
     const create = () => ({ allowsMove: (game) => !(${when}) || game.nothing.here });
     export default { conditions: [{ name: 'Faulty', definition: 'A test.', create }] };`,
    );
    const { status, stderr } = await fairymate(
      'solve',
      problem,
      '--plugin',
      faulty,
      '--threads',
      threads,
      '--no-checkpoint',
    );
    expect(stderr).toMatch(new RegExp(`Faulty of the plug-in \\S*${faulty} failed in allowsMove: Cannot read`));
    expect(status).toBe(2);
  },
  60_000,
);
