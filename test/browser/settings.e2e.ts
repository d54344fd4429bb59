import { expect, it } from 'vitest';
import { visit } from './harness.js';

// The position was found by fairymate among random ones.
const opened = async (white: string) => {
  const user = await visit();
  await user.paste(`pieces white ${white} black Kg4 Qg1 stipulation h#2`);
  await user.verdict();
  await user.page.getByText('Limits, themes, placings and twins').click();
  return user;
};

it('places a missing king, and then finds a twin within limits', async () => {
  const user = await opened('Rc6 Sf6');
  await user.field('Men to place anywhere').fill('wK');
  await user.button('Place the men').click();
  await user.button(/^add wKb5/).click();
  expect(await user.verdict()).toBe('sound');

  await user.field('These men stay').fill('Qa1');
  await user.button('Find twins').click();
  await user.page.getByText('there is no such man as "Qa1" on a1').waitFor();
  await user.field('These men stay').fill('kings');
  await user.field('Change only').fill('move');
  await user.button('Find twins').click();
  await user.page.getByText(/\d+ twins among/).waitFor();
  await user.page.locator('.suggestions button').first().click();
  expect(await user.verdict()).toBe('sound');
  expect(await user.field('Twin b').inputValue()).toMatch(/^Move/);
});

it('searches only after the first moves that are typed, and then proves nothing sound', async () => {
  const user = await visit();
  await user.paste('pieces white Kb6 Rc1 Rd2 black Ka8 Sb3 stipulation h#1');
  await user.line('d4').waitFor();
  const field = user.field('Search only after these first moves');
  await field.fill('1.Sxc1');
  await user.line('d4').waitFor({ state: 'detached' });
  expect(await user.page.locator('.line').count()).toBe(1);
  expect(await user.page.locator('.verdict').textContent()).toMatch(/undecided.*narrowed/);
  await field.fill('1.Sb4');
  await user.page.getByText(/the first moves .* cannot be played/).waitFor();
  await field.fill('');
  await user.line('d4').waitFor();
});
