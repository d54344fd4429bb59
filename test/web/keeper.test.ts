import { describe, expect, it } from 'vitest';
import { Desk } from '../../src/web/state/desk.js';
import { Keeper } from '../../src/web/state/keeper.js';
import { revisionOf } from '../../src/web/state/sheet.js';

const sheet = (id, text) => ({ id, collection: 'Drafts', order: 1, errors: [text] });
const textsOf = (sheets) => [...sheets].map(({ errors, closed }) => errors[0] + (closed ? ' (closed)' : '')).sort();
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** A tab on a store that it may share. It hears nothing of other tabs unless a test tells it. */
function tabOn(records, refuses = (_text) => false) {
  const keeper = new Keeper((revision) => desk.adopt(revision));
  const desk = new Desk((revision) => keeper.save(revision));
  keeper.store = {
    async write(revision) {
      if ([...revision.values()].some((one) => refuses(one?.errors[0]))) throw new Error('quota');
      const replaced = [...revision.keys()].map((id) => records.get(id));
      for (const [id, one] of revision) one ? records.set(id, one) : records.delete(id);
      return replaced;
    },
  };
  keeper.adopt(new Map(records));
  const write = (id, text) => {
    desk.revise(revisionOf([sheet(id, text)]));
    return settled();
  };
  return { keeper, desk, write };
}

describe('a write that fails', () => {
  it('is made again with the next edit, and is told until then', async () => {
    const records = new Map();
    let isFull = true;
    const { keeper, write } = tabOn(records, () => isFull);
    await write('a', 'first');
    expect(keeper.failure.value).toContain('quota');
    isFull = false;
    await write('b', 'second');
    expect([textsOf(records.values()), keeper.failure.value]).toEqual([['first', 'second'], undefined]);
  });

  it('holds up no other, and is not forgotten for their success', async () => {
    const records = new Map();
    const { keeper, write } = tabOn(records, (text) => text === 'huge');
    await write('a', 'huge');
    await write('b', 'small');
    expect([textsOf(records.values()), keeper.failure.value]).toEqual([['small'], 'Error: quota']);
    await write('a', 'less');
    expect([textsOf(records.values()), keeper.failure.value]).toEqual([['less', 'small'], undefined]);
  });

  it("is kept beside another tab's edit of that sheet", async () => {
    const { keeper, desk, write } = tabOn(new Map(), () => true);
    await write('a', 'mine');
    keeper.adopt(revisionOf([sheet('a', 'theirs')]));
    expect(textsOf(desk.all.value)).toEqual(['mine (closed)', 'theirs']);
  });
});

describe('the store', () => {
  it('is filled again after the browser has cleared it', async () => {
    const records = new Map(revisionOf([sheet('a', 'old')]));
    const { keeper, write } = tabOn(records);
    records.clear();
    keeper.loseAll();
    expect(keeper.failure.value).toContain('cleared');
    await write('b', 'new');
    expect([textsOf(records.values()), keeper.failure.value]).toEqual([['new', 'old'], undefined]);
  });

  it('keeps an edit that a tab overwrites without having seen it', async () => {
    const records = new Map(revisionOf([sheet('a', 'start')]));
    const [first, second] = [tabOn(records), tabOn(records)];
    await first.write('a', 'unseen');
    await second.write('a', 'later');
    await second.write('a', 'latest');
    expect(textsOf(records.values())).toEqual(['latest', 'unseen (closed)']);
  });

  it('makes no copies of what a tab has seen, however fast it writes', async () => {
    const records = new Map(revisionOf([sheet('a', 'start')]));
    const [first, second] = [tabOn(records), tabOn(records)];
    await Promise.all(['t', 'ty', 'typ'].map((text) => first.write('a', text)));
    second.keeper.adopt(new Map(records));
    await second.write('a', 'typed');
    expect(textsOf(records.values())).toEqual(['typed']);
  });
});
