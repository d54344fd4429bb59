import { expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { printedAttribute, printedCondition, printedPiece } from '../../src/formats/everyday/printed-names.js';
import { readProblems } from '../../src/formats/read.js';
import { LANGUAGES } from '../../src/notation/letters.js';

/** A line with these words is a legend. */
const NAMES_PIECE = ['Dummy'];

/** The problem, or the first error. */
function typed(line, man = 'Qb3') {
  const [{ problem, errors }] = readProblems(`White: Ka1, ${man}\nBlack: Kh8\nh#2\n${line}`, { catalogue });
  return problem ?? { error: errors[0].message };
}

/** The names that are not read as what they were printed for, with what they are read as. */
const misread = (rows) =>
  rows.filter(([, found, wanted]) => found !== wanted).map(([name, found]) => `${name}: ${found}`);

test.each(LANGUAGES)('a condition is read by the name that is printed in %s', (language) => {
  const rows = catalogue.conditions
    .filter(({ name }) => !NAMES_PIECE.includes(name))
    .map(({ name }) => {
      const printed = printedCondition(name, language);
      const { conditions, error } = typed(printed);
      return [printed, error ?? conditions.map((use) => [use.name, ...use.parameters].join(' ')).join(), name];
    });
  expect(misread(rows)).toEqual([]);
});

test.each(LANGUAGES)('a fairy piece and a kind of man are read by the names that are printed in %s', (language) => {
  const onB3 = (line, man, pick) => {
    const { men, error } = typed(line, man);
    return error ?? pick(men.find(({ square }) => square === 17));
  };
  const pieces = catalogue.pieces.slice(6).map((piece) => {
    const printed = printedPiece(piece, language);
    return [printed, onB3(`${printed} b3`, `${piece.symbol}b3`, (man) => man.piece), piece.symbol];
  });
  const attributes = catalogue.attributes.map(({ name }) => {
    const printed = printedAttribute(name, language);
    return [printed, onB3(`${printed} b3`, 'Qb3', (man) => man.attributes?.join()), name];
  });
  expect(misread([...pieces, ...attributes])).toEqual([]);
});
