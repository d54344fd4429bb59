import { builtIn } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { settingsOf } from '../../src/problem/twins.js';

/** The first setting of a problem in Popeye's language. */
export function settingOf(text: string, catalogue = builtIn) {
  const [{ problem, errors }] = readProblems(`BeginProblem\n${text}\nEndProblem\n`, { catalogue });
  if (errors) throw errors[0];
  return settingsOf(problem)[0];
}
