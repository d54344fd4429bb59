import { describe, expect, it } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { parse } from '../../src/library.js';
import { lineShapeOf } from '../../src/notation/line-shape.js';
import { makeLine } from '../../src/notation/write-line.js';
import { linesOf } from '../../src/problem/play.js';
import { settingsOf } from '../../src/problem/twins.js';
import { searchSetting } from '../../src/search/search.js';
import { attached, covered, docx, ENTRY, html, mail, paragraphs, pdf, plain } from '../formats/documents.js';
import { eventually, saved, server, visit } from './harness.js';
import { FILE } from './visit.js';

// The problems here were found by fairymate among random positions.
const CIRCE = 'pieces white Kb2 Rc6 Gc2 Bd3 black Ka7 Ra6 Pf4 neutral Pe4 condition Circe stipulation h#2';
const ENDLESS = 'pieces white Ka1 Rb1 Gc1 Bd1 Ne1 black Ke5 Qh8 Rg7 Gg6 Nh7 condition Circe stipulation h=7';
const LONG = 'pieces white Kh1 Rb1 Gh2 black Kd5 Pa6 Bf8 condition Circe stipulation h#4';
const HOSTILE = `<img src=x onerror="window.pwned=1"></textarea></svg><script>window.pwned=1</script>`;

describe("the composer's loop", () => {
  it('goes from a cooked Circe helpmate to a sound one, which a link and a reload keep', async () => {
    const user = await visit();
    await user.button('New').click();
    expect(await user.verdict()).toBe('Cannot be tested');

    await user.button('white king').dragTo(user.square('b2'));
    await user.button('black king').dragTo(user.square('a7'));
    for (const [man, square] of [
      ['white rook', 'c6'],
      ['white grasshopper', 'c2'],
      ['neutral pawn', 'e4'],
    ]) {
      await user.button(man).click();
      await user.square(square).click();
    }
    await user.square('d3').focus();
    for (const key of 'B ArrowUp ArrowRight ArrowRight p'.split(' ')) await user.page.keyboard.press(key);
    await user.square('a6').press('r');
    await user.button('Add a condition').click();
    await user.page.keyboard.type('circe\n');
    expect(await user.verdict()).toBe('undecided');

    await user.line('1.Ka7-b8').getByRole('button', { name: 'Take as intended' }).click();
    expect(await user.verdict()).toBe('cooked');
    expect(await user.line('cook').textContent()).toContain('1.Ka7-a8');

    await user.button('Bd3*e4[+nPe7]').click();
    expect(await user.men()).toEqual(expect.arrayContaining(['e4, white bishop', 'e7, neutral pawn']));
    expect(await user.page.locator('.board .mark-rebirth').count()).toBe(1);
    await user.page.keyboard.press('ArrowRight');
    expect(await user.men()).toContain('a7, black rook');
    await user.page.keyboard.press('Escape');
    const cooked = await user.men();
    expect(cooked).toContain('a7, black king');

    await user.button('Find repairs').click();
    await user.page.locator('.suggestions button').first().click();
    expect(await user.verdict()).toBe('sound');
    expect(await user.line('intended').textContent()).toContain('1.Ka7-b8');
    const repaired = await user.men();
    expect(repaired).not.toEqual(cooked);

    await user.button('Undo').click();
    expect([await user.verdict(), await user.men()]).toEqual(['cooked', cooked]);
    await user.page.keyboard.press('Control+y');

    const friend = await visit({ address: await user.link() });
    expect([await friend.verdict(), await friend.men()]).toEqual(['sound', repaired]);
    await user.page.reload();
    expect([await user.verdict(), await user.men()]).toEqual(['sound', repaired]);
  });

  it('makes a twin on the board', async () => {
    const user = await visit();
    await user.paste(CIRCE);
    await user.button('+ Twin').click();
    await user.square('b2').dragTo(user.square('b3'));
    expect(await user.field('Twin b').inputValue()).toBe('Move b2 b3');
    expect(await user.page.locator('.setting-name').nth(1).textContent()).toBe('b)');
    await user.button('Diagram').click();
    expect(await user.men()).toContain('b2, white king');
  });

  it('names a man whom a sound problem does not need', async () => {
    const user = await visit();
    await user.paste('pieces white Kb6 Rh1 black Ka8 Pe4 stipulation #1');
    await user.button('Check economy').click();
    await user.button('without bPe4').click();
    expect([await user.verdict(), (await user.men()).length]).toEqual(['sound', 3]);
  });

  it('keeps typed tries and comments through an economy tile and the star of the key', async () => {
    const user = await visit();
    await user.paste('pieces white Kb6 Rh1 black Ka8 Pe4 stipulation #1');
    const solution = user.field('Intended solution');
    await solution.fill('1.Rh7? e3!\n1.Rg1? Kb8! {slow}\n1.Rh8#!');
    await user.button('Check economy').click();
    await user.button('without bPe4').click();
    const rest = '{No longer holds: 1.Rh7? e3!}\n1.Rg1? Kb8! {slow}';
    expect([await user.verdict(), await solution.inputValue()]).toEqual(['sound', `${rest}\n1.Rh8#!`]);
    await user.button('Drop from the intention').click();
    expect(await solution.inputValue()).toBe(rest);
  });

  it('does not let a man who is dropped on a line replace one that is not in view', async () => {
    const user = await visit();
    const before = await user.men();
    await user.button('Rc4-f4#').click();
    await user.button('black queen').dragTo(user.square('c2'));
    expect(await user.men()).toEqual(before);
  });

  it('finds a condition by an everyday name', async () => {
    const user = await visit();
    await user.button('Add a condition').click();
    await user.page.keyboard.type('Königscirce\n');
    expect(await user.field('Condition 1').inputValue()).toBe('Circe RexInclusive');
  });

  it('shows the progress of a long test, which Stop ends and an edit replaces', async () => {
    const user = await visit();
    await user.paste(ENDLESS);
    await user.page.getByRole('progressbar').waitFor();
    await user.button('Stop').click();
    expect(await user.verdict()).toBe('undecided');
    await user.button('Go on').click();
    await user.page.getByRole('progressbar').waitFor();
    await user.field('Stipulation').fill('h=1');
    expect(await user.verdict()).toBe('no solution');
  });

  it.each([
    ['that share a table', () => server.address, true],
    ['that share nothing', () => FILE, false],
  ])('finds all the play of a long problem on workers %s', async (_, address, isShared) => {
    const user = await visit({ address: address() });
    expect(await user.page.evaluate('crossOriginIsolated')).toBe(isShared);
    await user.paste(LONG);
    await user.verdict();
    const [setting] = settingsOf(parse(LONG)[0]);
    const lines = [...linesOf(searchSetting(setting, { catalogue: builtIn }).solutions)];
    const shown = await user.page.locator('.moves').allTextContents();
    expect(lines.length).toBeGreaterThan(0);
    expect(shown.sort()).toEqual(lines.map((line) => makeLine(lineShapeOf(setting), line).replaceAll(' ', '')).sort());
  });

  it('says what is wrong with a field, and keeps the last good value', async () => {
    const user = await visit();
    await user.field('Stipulation').fill('h#x');
    expect(await user.page.locator('.error').textContent()).toContain('unknown stipulation');
    expect(await user.page.locator('.caption b').textContent()).toBe('h#2');
    expect(await user.page.locator('.verdict').textContent()).not.toMatch(/sound|C\+/);
    await user.field('Stipulation').fill('h#2');
    expect(await user.verdict()).toBe('sound');
  });

  it('leaves what is being typed alone, and undoes it as one step', async () => {
    const user = await visit();
    await user.field('Composers').pressSequentially('Composer A;  B');
    expect(await user.field('Composers').inputValue()).toBe('Composer A;  B');
    await user.button('Undo').click();
    expect(await user.field('Composers').inputValue()).toBe('');
    await user.button('Redo').click();
    expect(await user.field('Composers').inputValue()).toBe('Composer A; B');
    await user.field('Composers').press('End');
    await user.page.keyboard.type('; C');
    await user.page.keyboard.press('Control+a');
    await user.page.keyboard.type('oops');
    await user.button('Undo').click();
    expect(await user.field('Composers').inputValue()).toBe('Composer A; B; C');
  });
});

describe('the banner', () => {
  const MATE = 'algebraic: {white: [Kb6, Rh1], black: [Ka8]}\nstipulation: "#1"';

  it('gives C+ only to a written solution with no false line, and counts the flaws', async () => {
    const user = await visit();
    const detail = () => user.page.locator('.verdict[aria-busy=false] p').first().textContent();
    await user.paste(MATE);
    expect(await detail()).toBe('1 solution · searched in full');
    await user.field('Intended solution').fill('1.Rh8#!');
    expect(await detail()).toBe('C+ · 1 solution · searched in full');
    await user.field('Intended solution').fill('1.Rg1? Ka7!\n1.Rh8#!');
    expect(await detail()).toBe('1 solution · 1 flaw · searched in full');
  });

  it('shows each assumption, and a line that was not read until it is taken as a comment', async () => {
    const user = await visit();
    await user.paste(`${MATE}\nsolution: 1.Rh8#\nrules: nearly Madrasi\ncomments: ["Assumed: N is the knight."]`);
    expect(await user.verdict()).toBe('undecided');
    expect(await user.page.locator('.grounds').textContent()).toMatch(/nearly Madrasi.*N is the knight/);
    await user.button('Take as comment').click();
    expect(await user.verdict()).toBe('sound');
    expect(await user.page.locator('.grounds').textContent()).toBe('N is the knight.');
    await user.field('Intended solution').fill('a) 1.Rh8#\nb) Rh1-g1 1.Rg8#');
    expect(await user.verdict()).toBe('undecided');
    expect(await user.page.locator('.grounds').textContent()).toContain('no such twin');
  });
});

describe('files', () => {
  const COLLECTION = [
    '---\nauthors: [Composer Ä]\nalgebraic: {white: [Kb6, Rh1], black: [Ka8]}\nstipulation: "#1"',
    '---\nalgebraic: {white: [Kb6, Rh1, Rg2], black: [Ka8]}\nstipulation: "#1"',
    '---\nalgebraic: {white: [Kb6], black: [Ka8]}\nstipulation: "#1"\noptions: [Cirze]',
  ].join('\n');

  it('are opened as collections with a verdict on each problem, and saved', async () => {
    const user = await visit();
    await user.drop('entries.olv', Buffer.from(COLLECTION, 'latin1'));
    await eventually(() => user.page.locator('.tally').textContent()).toBe('1 sound, 1 unsound, 1 refused');
    expect(await user.page.locator('.sheets').textContent()).toContain('unsound: cooked');
    for (const format of ['Olive', 'Popeye']) {
      const text = await saved(user, 'The collection', format);
      const problems = readProblems(text, { catalogue: builtIn }).flatMap(({ problem }) => problem ?? []);
      expect(text).toContain('Cirze');
      expect(problems.map(({ men }) => men.length)).toEqual([3, 4]);
      expect(problems[0].credit.authors).toEqual(['Composer Ä']);
    }
    await user.button(/Cirze/).click();
    await user.button('Edit the text').click();
    const text = user.field('Text of a problem');
    await text.fill((await text.inputValue()).replace('Cirze', 'Circe'));
    await user.button('Read the text').click();
    await eventually(() => user.page.locator('.tally').textContent()).toBe('1 sound, 2 unsound');
  });

  it('may be mails, Word documents and PDFs, also from a disk with no network', async () => {
    const user = await visit({ address: FILE, offline: true });
    const word = await docx(paragraphs(ENTRY));
    const files = {
      'entry.docx': word,
      'entry.pdf': pdf([ENTRY]),
      'html.eml': mail(html(ENTRY.replaceAll('\n', '<br>'))),
      'attached.eml': covered('Here is my entry.', attached('entry.docx', word)),
    };
    for (const [name, content] of Object.entries(files)) {
      await user.button('New').click();
      await user.drop(name, Buffer.from(content));
      await eventually(() => user.men()).toEqual(['b6, white king', 'b8, black king', 'c1, white rook']);
      expect(await user.verdict()).toBe('sound');
    }
    await user.paste(mail(plain(ENTRY.replace('Rc1', 'Rc2'))));
    await eventually(() => user.men()).toContain('c2, white rook');
    await user.drop('cut.pdf', pdf([ENTRY]).subarray(0, 40));
    expect(await user.page.getByRole('alert').textContent()).toContain('the PDF cannot be opened');
  });

  it.each([
    ['PGN', '[FEN "k7/8/1K6/8/8/8/8/7R w - - 0 1"]\n[Stipulation "#1"]\n\n1. Rh8# 1-0'],
    ['EPD', 'k7/8/1K6/8/8/8/8/7R w - - dm 1;'],
    ['a message', 'Composer A\nWhite: Kb6 Rh1\nBlack: Ka8\n#1'],
    ['a bare FEN, which gets the stipulation in view', 'k7/8/1K6/8/8/8/8/7R w - - 0 1'],
  ])('may be pasted as %s', async (_, text) => {
    const user = await visit();
    await user.field('Stipulation').fill('#1');
    await user.paste(text);
    expect([await user.verdict(), await user.men()]).toEqual([
      'sound',
      ['a8, black king', 'b6, white king', 'h1, white rook'],
    ]);
  });
});

describe('hostile text', () => {
  it('stays text in a name, a solution and a link', async () => {
    const user = await visit();
    await user.field('Composers').fill(HOSTILE);
    await user.field('Intended solution').fill(`1.Ke3 ${HOSTILE}`);
    // With the page's policy off, only escaping stands between the text and the script.
    const friend = await visit({ address: await user.link(), bypassCSP: true });
    expect(await friend.field('Composers').inputValue()).toBe(HOSTILE);
    await friend.button('Collection (2)').click();
    expect(await friend.page.locator('.sheets').textContent()).toContain(HOSTILE);
    expect(await saved(friend, 'This problem', 'Diagram')).not.toMatch(/<img|<script/);
    await friend.drop(`${HOSTILE}.olv`, Buffer.from(`stipulation: '${HOSTILE}'`));
    expect(await friend.page.getByRole('alert').textContent()).toContain('<img src=x');
    expect(await friend.page.evaluate('[window.pwned, document.body.querySelector("img, script")]')).toEqual([
      undefined,
      null,
    ]);
  });

  it('in the fragment is refused with a message', async () => {
    const user = await visit({ address: `${server.address}#v1=${HOSTILE}` });
    expect(await user.page.locator('.verdict').textContent()).toContain('damaged');
  });
});

describe('the server', () => {
  it('listens on loopback, and serves nothing but the page', async () => {
    expect(new URL(server.address).hostname).toBe('127.0.0.1');
    const statusOf = async (path, method = 'GET') => (await fetch(server.address + path, { method })).status;
    expect([await statusOf(''), await statusOf('package.json'), await statusOf('', 'POST')]).toEqual([200, 404, 405]);
  });
});
