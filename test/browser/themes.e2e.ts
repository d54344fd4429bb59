import { expect, it } from 'vitest';
import { eventually, visit } from './harness.js';

// Made for this test.
const ZILAHI = 'pieces white Kb6 Rc1 Rd2 black Ka8 Sb3 stipulation h#1';

it('lists the themes, and marks each on the board', async () => {
  const user = await visit();
  await user.paste(ZILAHI);
  const panel = user.page.getByRole('region', { name: 'Themes' });
  await panel.getByRole('button', { name: 'Zilahi' }).click();
  expect(await panel.textContent()).toContain('the two exchange these roles');
  expect(await user.page.locator('.board .mark-theme').count()).toBe(2);
  expect(await user.men()).toEqual(expect.arrayContaining(['c1, black knight', 'd8, white rook']));

  await panel.getByRole('button', { name: '1.Sb3*d2 Rc1-c8#' }).click();
  expect(await user.men()).toEqual(expect.arrayContaining(['d2, black knight', 'c8, white rook']));
  await panel.getByRole('button', { name: 'Zilahi' }).click();
  expect(await user.page.locator('.board .mark-theme').count()).toBe(0);

  await user.square('d2').click({ button: 'right' });
  await eventually(() => panel.textContent()).not.toContain('Zilahi');
});
