import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makeFragment } from '../../src/web/state/link.js';
import { eventually, saved, server, visit } from './harness.js';
import { FILE } from './visit.js';

const MATE = 'algebraic: {white: [Kb6, Rh1], black: [Ka8]}\nstipulation: "#1"';
const COLLECTION = Buffer.from(['A', 'B'].map((name) => `---\nauthors: [Composer ${name}]\n${MATE}\n`).join(''));

describe('work', () => {
  it('is kept from a file with no network, even at an immediate reload', async () => {
    const user = await visit({ address: FILE, offline: true });
    expect(await user.verdict()).toBe('sound');
    await user.field('Composers').fill('Composer A');
    await user.page.reload();
    expect(await user.field('Composers').inputValue()).toBe('Composer A');
  });

  it('is kept when a link is opened, and from both of two tabs', async () => {
    const first = await visit();
    await first.field('Composers').fill('Composer A');
    const address = server.address + (await makeFragment(MATE));
    const second = await visit({ address, context: first.page.context() });
    await second.field('Composers').fill('Composer B');
    await first.field('Composers').fill('Composer C');
    await second.page.reload();
    expect(await second.field('Composers').inputValue()).toBe('Composer B');
    await second.button('Collection (2)').click();
    expect(await second.page.locator('.sheets').textContent()).toMatch(/Composer C.*Composer B/);
  });

  it('that is typed in Open outlasts a click beside the dialog', async () => {
    const user = await visit();
    await user.button('Open').click();
    await user.field('Text of a problem').fill('White: Kb6');
    await user.page.mouse.click(5, 5);
    await user.button('Open').click();
    expect(await user.field('Text of a problem').inputValue()).toBe('White: Kb6');
  });
});

describe('a closed collection', () => {
  it('comes back with its edits in another tab, after a reload, and a double click closes only one', async () => {
    const first = await visit();
    await first.field('Composers').fill('Composer D');
    await first.drop('entries.olv', COLLECTION);
    await first.button('Collection (2)').waitFor();
    await first.square('h1').dragTo(first.square('g1'));
    const second = await visit({ context: first.page.context() });
    await first.button('Close the collection').dblclick();
    expect(await first.page.locator('.sheets').textContent()).toContain('Composer D');
    await second.button('Reopen entries.olv: 2 problems').waitFor();
    await first.page.close();
    await second.page.reload();
    await second.button('Collection (1)').click();
    await second.button('Reopen entries.olv: 2 problems').click();
    expect(await second.men()).toContain('g1, white rook');
  });

  it('is deleted only after a question', async () => {
    const user = await visit();
    await user.drop('entries.olv', COLLECTION);
    await user.button('Close the collection').click();
    await user.button(/^Delete entries.olv/).dblclick();
    await user.button('Delete for good').click();
    await user.page.reload();
    await user.button('Collection (1)').click();
    expect(await user.page.getByRole('region', { name: 'Closed' }).count()).toBe(0);
  });
});

describe('the storage', () => {
  it.each([true, false])(
    'is asked to persist at the first edit, and a refusal is told (granted: %s)',
    async (answer) => {
      const script = `navigator.storage.persist = async () => { window.asked = true; return ${answer}; }`;
      const user = await visit({ prepare: (page) => page.addInitScript(script) });
      expect(await user.page.evaluate('window.asked')).toBeUndefined();
      await user.field('Composers').fill('Composer A');
      await user.page.waitForFunction(() => window.asked);
      await eventually(() => user.page.locator('.toolbar .keeping').count()).toBe(answer ? 0 : 1);
    },
  );

  it('that fails is told until all is written after all', async () => {
    const user = await visit();
    await user.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await user.drop('entries.olv', COLLECTION);
    await user.page.getByRole('alert').waitFor();
    await user.page.keyboard.press('Escape');
    expect(await user.page.getByRole('alert').textContent()).toContain('not keeping your work');
    await user.square('h1').dragTo(user.square('g1'));
    await user.page.getByRole('alert').waitFor({ state: 'detached' });
    await user.page.reload();
    await user.button('Collection (2)').waitFor();
    expect(await user.men()).toContain('g1, white rook');
  });
});

describe('what version 0.1 stored', () => {
  const stored = (name) => readFileSync(new URL(`../stored/0.1/${name}`, import.meta.url), 'utf8');
  const FIELDS = ['Composers', 'Condition 2', 'Twin c', 'Number of solutions'];
  const WHOLE = ['Composer Ä; Composer B', 'Hole d5', 'Continued Add Black Pa4', '1'];
  const fieldsOf = (user) => Promise.all(FIELDS.map((name) => user.field(name).inputValue()));

  it('in a link opens whole', async () => {
    const user = await visit({ address: server.address + stored('link.txt').trim() });
    expect([await user.verdict(), await fieldsOf(user)]).toEqual(['sound', WHOLE]);
  });

  it('in IndexedDB opens whole', async () => {
    const fill = ({ name, version, store, keyPath, records }) => {
      indexedDB.open(name, version).onupgradeneeded = ({ target: { result } }) => {
        const created = result.createObjectStore(store, { keyPath });
        for (const record of records) created.put(record);
        result.onversionchange = () => result.close();
      };
    };
    const user = await visit({ prepare: (page) => page.addInitScript(fill, JSON.parse(stored('indexeddb.json'))) });
    await user.page.keyboard.press('PageUp');
    expect([await user.verdict(), await fieldsOf(user)]).toEqual(['sound', WHOLE]);
    expect(await saved(user, 'The collection', 'Olive')).toMatch(/Composer A.*1st Prize.*\{waits\}/s);
    await user.button('Collection (3)').click();
    await user.page.getByRole('combobox', { name: 'Open collections' }).selectOption('entries.olv');
    await eventually(() => user.page.locator('.tally').textContent()).toBe('1 sound, 1 unsound, 1 refused');
  });
});
