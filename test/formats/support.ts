import { makeSquare } from '../../src/board/square.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { makeCondition, makeTwin } from '../../src/formats/popeye/phrases.js';
import { vocabularyOf } from '../../src/formats/popeye/vocabulary.js';
import { readProblems } from '../../src/formats/read.js';
import { makeStipulation } from '../../src/problem/stipulation.js';
import { searchSetting } from '../../src/search/search.js';
import { verifyProblemSync } from '../../src/verdict/verify.js';

export { catalogue };

export const entriesOf = (text, options = {}) => readProblems(text, { catalogue, ...options });

/** The one problem of a text. */
export function problemOf(text, options = {}) {
  const entries = entriesOf(text, options);
  const errors = entries.flatMap((entry) => entry.errors ?? []);
  if (errors.length > 0) throw errors[0];
  if (entries.length !== 1) throw new Error(`${entries.length} problems`);
  return entries[0].problem;
}

/** `line:column message`, for every error of a text. */
export const errorsOf = (text, options = {}) =>
  entriesOf(text, options)
    .flatMap((entry) => entry.errors ?? [])
    .map(({ location, message }) => `${location.line}:${location.column} ${message}`);

export const menOf = ({ men }) =>
  men
    .map(({ colour, attributes = [], piece, square }) => colour[0] + attributes.join('') + piece + makeSquare(square))
    .sort()
    .join(' ');

const english = vocabularyOf('english', catalogue);
export const stipulationOf = (problem) => makeStipulation(problem.stipulation);
export const conditionsOf = (problem) => problem.conditions.map((use) => makeCondition(use, english));
export const twinsOf = (problem) => problem.twins.map((twin) => makeTwin(twin, english));

/** All that a problem says, without the places where it says it or the order of its men. */
export function essenceOf(problem) {
  const places = ['location', 'solutionLocation', 'remarks', 'original'];
  const replace = (key, value) => (places.includes(key) ? undefined : key === 'men' ? menOf({ men: value }) : value);
  return JSON.parse(JSON.stringify(problem, replace));
}

export const verdictOf = (problem) =>
  verifyProblemSync(problem, {
    catalogue,
    search: (setting, options) => searchSetting(setting, { catalogue, ...options }),
  }).verdict;

export const unreadOf = ({ unread = [] }) => unread.map(({ text }) => text);
