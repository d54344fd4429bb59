import { describe, expect, it } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { searchSetting } from '../../src/search/search.js';
import { solveDivided } from './divided.js';
import { settingOf } from './support.js';

const ROOK = 'pieces white Kc3 Rd4 black Ka2 Ph5';

describe('battle play in units', () => {
  it.each([
    `${ROOK} stipulation #4 option Try SetPlay`,
    `${ROOK} stipulation #5 option MaxSolutions 12`,
    `${ROOK} stipulation #6 option Variations`,
    `${ROOK} stipulation exact-#4 option Variations NoThreat`,
    `${ROOK} stipulation pser-#4`,
    'pieces white Kb3 Rd4 black Kb1 Ph5 stipulation #4 option PostKeyPlay',
    'pieces white Kh1 Be7 Pc4 black Kh3 Ph2 Pg6 stipulation s#4 option Variations Defence 2',
    'pieces white Kh1 Be7 Pc4 black Kh3 Ph2 Pg6 stipulation r#4 option Variations Try',
  ])('gives the undivided play of %s', (text) => {
    const setting = settingOf(text);
    const { play, units } = solveDivided(setting, {}, new Random(1));
    expect(units).toBeGreaterThan(0);
    expect(play).toEqual(searchSetting(setting, { catalogue }));
  });

  it('calls an unfinished search cancelled, and claims only true keys and no tries', () => {
    const setting = settingOf(`${ROOK} stipulation #4 option Try`);
    const keys = searchSetting(setting, { catalogue }).solutions.map(({ move }) => move.code);
    for (const rounds of [0, 1]) {
      const { play } = solveDivided(setting, {}, new Random(1), rounds);
      expect(play).toMatchObject({ stopped: 'cancelled', tries: [] });
      expect(keys).toEqual(expect.arrayContaining(play.solutions.map(({ move }) => move.code)));
    }
  });
});
