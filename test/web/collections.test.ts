import { beforeEach, describe, expect, it } from 'vitest';
import {
  add,
  closeCollection,
  closedWork,
  closeProblem,
  deleteForGood,
  reopen,
  unusedName,
} from '../../src/web/state/collections.js';
import { BLANK } from '../../src/web/state/samples.js';
import { nameOf } from '../../src/web/state/sheet.js';
import { desk } from '../../src/web/state/workbench.js';
import { clearDesk } from './support.js';

const titled = (...titles) => titles.map((title) => ({ problem: { ...BLANK, credit: { title } } }));
const open = () => desk.sheets.value.map((sheet) => `${sheet.collection}: ${nameOf(sheet)}`);

beforeEach(() => {
  clearDesk();
  add(titled('draft'), 'Drafts');
  add(titled('one', 'two'), 'a.olv');
});

describe('closed work', () => {
  it('comes back whole and in its order, the drafts too', () => {
    const before = open();
    closeCollection();
    closeCollection();
    expect(open()).toEqual(['Drafts: Untitled']);
    for (const work of closedWork.value) reopen(work);
    expect([open(), closedWork.value]).toEqual([[...before, 'Drafts: Untitled'], []]);
  });

  it('returns to its place in a collection', () => {
    closeProblem(desk.current.value);
    expect(nameOf(desk.current.value)).toBe('two');
    reopen(closedWork.value[0]);
    expect([open().slice(1), nameOf(desk.current.value)]).toEqual([['a.olv: one', 'a.olv: two'], 'one']);
  });

  it('stays apart from a file of the same name that was opened since', () => {
    closeCollection();
    add(titled('new'), unusedName('a.olv'));
    reopen(closedWork.value[0]);
    expect(open().slice(1)).toEqual(['a.olv (2): one', 'a.olv (2): two', 'a.olv: new']);
  });

  it('includes what Undo took away', () => {
    desk.undo();
    expect(closedWork.value.map(({ sheets }) => sheets.map(nameOf))).toEqual([['one', 'two']]);
  });

  it('does not include empty boards', () => {
    add([{ problem: BLANK }]);
    closeProblem(desk.current.value);
    expect(closedWork.value).toEqual([]);
  });

  it('is gone only once it is deleted for good', () => {
    closeCollection();
    expect(desk.all.value).toHaveLength(3);
    deleteForGood(closedWork.value[0]);
    expect(desk.all.value.map(nameOf)).toEqual(['draft']);
  });
});
