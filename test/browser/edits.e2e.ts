import { describe, expect, it } from 'vitest';
import { makeFragment } from '../../src/web/state/link.js';
import { eventually, server, visit } from './harness.js';

const P = 'pieces white Kb6 Rc1 black Kb8 stipulation h#1';
const MORPHY = 'pieces white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7 stipulation #2';

async function opened(text: string, options = {}) {
  const user = await visit(options);
  await user.paste(text);
  await user.verdict();
  return user;
}

describe('an edit', () => {
  it('of twins, or of the whole board, leaves a sound problem sound', async () => {
    const user = await opened(P);
    await user.button('+ Twin').click();
    await user.square('c1').dragTo(user.square('c2'));
    await user.button('+ Twin').click();
    await user.field('Stipulation').fill('ser-h#1');
    for (const _ of 'abc') {
      await user.verdict();
      await user.button('Take as intended').first().click();
    }
    await user.button('Diagram').click();
    expect(await user.field('Stipulation').inputValue()).toBe('h#1');
    await user.button('Mirror').click();
    await user.button('Move twin c up').click();
    await user.page.getByLabel('Zeroposition').check();
    expect([await user.verdict(), await user.field('Twin b').inputValue()]).toEqual(['sound', 'Move f1 f2']);
    await user.page.getByLabel('Zeroposition').uncheck();
    await user.button('Remove twin b').dblclick();
    expect([await user.verdict(), await user.field('Intended solution').inputValue()]).toEqual([
      'sound',
      'a) 1.Kg8-h8 Rf1-f8#\nb) 1.Kg8-h8 Rf2-f8#',
    ]);
  });

  it('takes what is typed in a picker, and keeps no half-typed word', async () => {
    const user = await opened(P);
    await user.button('Choose a stipulation').click();
    await user.page.keyboard.type('h=2\n');
    expect(await user.field('Stipulation').inputValue()).toBe('h=2');
    await user.field('Stipulation').fill('h#1,5');
    await user.button('Add a condition').click();
    await user.page.keyboard.type('circe\n');
    await user.button('Add a variant of Circe').press('ArrowDown');
    await user.button('Add a variant of Circe').click();
    await user.page.keyboard.type('antip\n');
    expect(await user.page.locator('.use .hint').textContent()).toContain('(4,4) leap');
    await user.page.keyboard.press('Escape');
    await user.field('Condition 1').press('End');
    await user.page.keyboard.type(' Maqq');
    expect([await user.verdict(), await user.page.locator('.caption .grow').textContent()]).toEqual([
      'Cannot be read',
      'h#1.5Circe Antipodes',
    ]);
  });

  it('places typed men and gives attributes, which the legend names, and no click falls through a dialog', async () => {
    const user = await opened('pieces white Kb6 Rc1 black Kb8 Pe5 stipulation h#1');
    const before = await user.men();
    await user.button('Add a fairy piece').click();
    const { x, y } = await user.square('e5').boundingBox();
    await user.page.mouse.dblclick(x + 20, y + 20);
    expect([await user.page.getByRole('dialog').count(), await user.men()]).toEqual([0, before]);
    await user.page.keyboard.press('Escape');
    await user.square('h1').press('Z');
    await user.button('Choose an attribute').click();
    await user.page.keyboard.type('kamikaze\n');
    await user.square('c1').click();
    expect(await user.page.locator('.legend li').allTextContents()).toEqual(['kKamikaze', 'zebra (Z)']);
  });

  it('sets up a proof game, whose line is stepped through from the game array', async () => {
    const user = await visit();
    await user.button('New').click();
    await user.field('Stipulation').fill('SPG 1');
    await user.button('Put the game array on the board').click();
    await user.square('e2').dragTo(user.square('e4'));
    await user.square('g8').dragTo(user.square('f6'));
    expect(await user.verdict()).toBe('sound');
    await user.button('1.e2-e4').click();
    expect(await user.men()).toEqual(expect.arrayContaining(['e4, white pawn', 'g8, black knight']));
    await user.button('Previous move').click();
    expect(await user.men()).toContain('e2, white pawn');
  });
});

describe('the play', () => {
  it('of a long test shows as it is found, and a double click on Stop stops', async () => {
    const user = await visit();
    await user.paste(
      `${P} twin move b6 a1 move b8 e5 add white Gb1 Bd1 Ne1 black Qh8 Rg7 Gg6 Nh7 stipulation h=7 condition Circe`,
    );
    await eventually(() => user.page.locator('.verdict').textContent()).toMatch(/Testing b\) h=\d….*\d+%/);
    expect(await user.page.locator('.moves').allTextContents()).toEqual(['1.Kb8-a8Rc1-c8#']);
    await user.button('Stop').dblclick();
    expect(await user.verdict()).toBe('undecided');
  });

  it('goes on to find all after Stop', async () => {
    const user = await opened('pieces white Kb6 Rc1d1 Qe1 black Kb8 Qh3 Sh7 condition Circe stipulation h#9');
    for (const name of ['Find all', 'Stop', 'Go on', 'Stop']) await user.button(name).click();
    await user.button('Go on').waitFor();
  });

  it('may be compact, with each defence still a click away', async () => {
    const user = await opened(MORPHY);
    await user.page.getByLabel('Compact').check();
    expect(await user.page.locator('.line').count()).toBe(3);
    await user.button('/Bd6').click();
    await user.button('Next move').click();
    expect(await user.men()).toEqual(expect.arrayContaining(['d6, black bishop', 'a7, white rook']));
  });

  it('keeps its repairs through a check of economy and Undo', async () => {
    const user = await opened('algebraic: {white: [Kb6, Rg1, Rh2], black: [Ka8]}\nstipulation: "#1"\nsolution: 1.Rg8#');
    await user.button('Find repairs').click();
    await user.page.locator('[aria-label=Repair][aria-busy=false] .suggestions button').first().click();
    await user.button('Check economy').click();
    await user.button('Undo').click();
    await user.page.locator('[aria-label=Repair] .suggestions').waitFor();
  });
});

describe('the list', () => {
  it('follows the problem in view, which a file in a second tab does not change', async () => {
    const user = await visit();
    const entry = (_, index) => `---\nauthors: [Composer ${index + 1}]\nstipulation: "+"\n`;
    await user.drop('studies.olv', Buffer.from(Array.from({ length: 30 }, entry).join('')));
    await user.button('Collection (30)').waitFor();
    for (let page = 1; page < 30; page++) await user.page.keyboard.press('PageDown');
    const shown = user.page.locator('.sheets [aria-current=true]');
    await eventually(async () => (await shown.boundingBox()).y).toBeLessThan(720);
    const second = await visit({ context: user.page.context() });
    await second.drop('more.inp', Buffer.from(P));
    await user.page.getByRole('option', { name: 'more.inp' }).waitFor({ state: 'attached' });
    expect(await shown.textContent()).toContain('Composer 30');
  });

  it('shows a link that was cut short, and no verdict', async () => {
    const user = await visit({ address: server.address + (await makeFragment(P)).slice(0, 3) });
    expect(await user.page.locator('.verdict').textContent()).toMatch(/Cannot be read.*damaged/);
  });
});

describe('a phone', () => {
  const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

  async function swipe({ page }, from, down: number) {
    const session = await page.context().newCDPSession(page);
    const { x, y } = await from.boundingBox();
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: x + 20, y: y + 20 });
    for (const share of [0.25, 0.5, 0.75, 1]) await touch('touchMove', { x: x + 20, y: y + 20 + share * down });
    // The finger rests before it lifts. A fling would go on, and Chromium would take the next tap as its end.
    await page.waitForTimeout(300);
    await touch('touchEnd');
  }

  /** Those of the elements that are not wholly on the screen, or are covered. */
  const outOfView = ({ page }, selectors: string[]) =>
    page.evaluate(
      (all) =>
        all.filter((selector) => {
          const element = document.querySelector(selector);
          const { left, right, top, bottom } = element.getBoundingClientRect();
          return ![top + 2, bottom - 2].every((y) =>
            element.contains(document.elementFromPoint((left + right) / 2, y)),
          );
        }),
      selectors,
    );
  const ALWAYS = ['.board', '.verdict', '[aria-label=Undo]'];

  it('places and drags men by touch, and a swipe over the palette places none', { retry: 1 }, async () => {
    const user = await opened(P, PHONE);
    const before = await user.men();
    await user.button('Men').tap();
    await swipe(user, user.button('black queen'), -200);
    expect(await user.men()).toEqual(before);
    await swipe(user, user.square('c1'), -(await user.square('c1').boundingBox()).height);
    await user.button('black pawn').tap();
    await user.square('h7').tap();
    await eventually(() => user.men()).toEqual([
      'b6, white king',
      'b8, black king',
      'c2, white rook',
      'h7, black pawn',
    ]);
    expect(await user.page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });

  it('keeps the board, the verdict and Undo in view, beside the line or the stipulation', async () => {
    const user = await opened(P.replace('h#1', 'h#3'), PHONE);
    await user.page.locator('.line').nth(30).locator('.move').first().tap();
    await user.button('Next move').tap();
    await eventually(() => outOfView(user, [...ALWAYS, '.move[aria-current=true]'])).toEqual([]);
    await user.button('Problem').tap();
    await eventually(() => outOfView(user, [...ALWAYS, 'input[aria-label=Stipulation]'])).toEqual([]);
  });
});
