import { describe, expect, it } from 'vitest';
import { Desk } from '../../src/web/state/desk.js';

const sheet = (id, text, order = 1) => ({ id, collection: 'Drafts', order, errors: [text] });
const revisionOf = (...sheets) => new Map(sheets.map((one) => [one.id, one]));
const texts = (desk) => desk.sheets.value.map(({ errors }) => errors[0]);

function deskWith(...sheets) {
  const stored = revisionOf(...sheets);
  const desk = new Desk((revision) => {
    for (const [id, saved] of revision) saved ? stored.set(id, saved) : stored.delete(id);
  });
  desk.adopt(new Map(stored));
  desk.show(sheets[0].id);
  return { desk, stored };
}

describe('the desk', () => {
  it('undoes and redoes, and stores each step', () => {
    const { desk, stored } = deskWith(sheet('a', 'first'));
    desk.revise(revisionOf(sheet('a', 'second')));
    desk.revise(revisionOf(sheet('b', 'other', 2)), { show: 'b' });
    desk.undo();
    expect([desk.current.value.id, texts(desk), stored.get('b').closed.cause]).toEqual(['a', ['second'], 'undo']);
    desk.undo();
    expect([stored.get('a').errors, desk.canUndo.value]).toEqual([['first'], false]);
    desk.redo();
    desk.redo();
    expect([texts(desk), desk.current.value.id]).toEqual([['second', 'other'], 'b']);
  });

  it('shows the sheet whose edit it undoes', () => {
    const { desk } = deskWith(sheet('a', 'first'), sheet('b', 'other', 2));
    desk.revise(revisionOf(sheet('a', 'second')));
    desk.show('b');
    desk.undo();
    expect(desk.current.value.errors).toEqual(['first']);
  });

  it('shows a deleted sheet when it comes back', () => {
    const { desk } = deskWith(sheet('a', 'first'), sheet('b', 'other', 2));
    desk.revise(new Map([['a', undefined]]), { show: 'b' });
    desk.undo();
    expect([texts(desk), desk.current.value.id]).toEqual([['first', 'other'], 'a']);
  });

  it('undoes the typing in one field at once, but not across sheets', () => {
    const { desk } = deskWith(sheet('a', ''), sheet('b', '', 2));
    for (const text of ['C', 'Co']) desk.revise(revisionOf(sheet('a', text)), { field: 'authors' });
    desk.show('b');
    for (const text of ['X', 'Xy']) desk.revise(revisionOf(sheet('b', text, 2)), { field: 'authors' });
    desk.undo();
    expect(texts(desk)).toEqual(['Co', '']);
    desk.undo();
    expect(texts(desk)).toEqual(['', '']);
  });

  it('can bring back words that were typed and then typed over', () => {
    const { desk } = deskWith(sheet('a', ''));
    desk.revise(revisionOf(sheet('a', 'a long solution')), { field: 'solution' });
    desk.endTyping();
    desk.revise(revisionOf(sheet('a', 'x')), { field: 'solution' });
    desk.undo();
    expect(texts(desk)).toEqual(['a long solution']);
  });

  it('can redo an edit after work on another sheet', () => {
    const { desk } = deskWith(sheet('a', 'first'));
    desk.revise(revisionOf(sheet('a', 'second')));
    desk.undo();
    desk.revise(revisionOf(sheet('b', 'other', 2)), { show: 'b' });
    desk.redo();
    expect(texts(desk)).toEqual(['second', 'other']);
  });

  it("does not undo another tab's work", () => {
    const { desk } = deskWith(sheet('a', 'first'));
    desk.revise(revisionOf(sheet('a', 'mine')));
    desk.adopt(revisionOf(sheet('a', 'theirs')));
    desk.undo();
    expect(texts(desk)).toEqual(['theirs']);
  });
});
