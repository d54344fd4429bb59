import { builtIn as catalogue } from '../../src/catalogue.js';
import { searchSetting } from '../../src/search/search.js';
import { verifyProblemSync } from '../../src/verdict/verify.js';
import { groupsOf } from '../../src/web/state/rows.js';
import { desk } from '../../src/web/state/workbench.js';

/** What the page finds and lists for a problem. */
export function tested(problem, grouped?) {
  const search = (setting, limits) => searchSetting(setting, { catalogue, ...limits });
  const { verdict, searches } = verifyProblemSync(problem, { catalogue, search });
  const rows = searches.flatMap(({ setting, play, intended }, index) =>
    groupsOf(setting, play, intended, verdict.settings[index], grouped).flatMap((group) => [...group.rows]),
  );
  return { verdict, searches, rows };
}

export const clearDesk = () => desk.adopt(new Map(desk.all.value.map(({ id }) => [id, undefined])));
