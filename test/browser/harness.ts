import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { serve } from './serve.js';
import { launch, Visit } from './visit.js';

// A test file that imports this gets a browser and a server, and fails on any mishap in a page.

let browser: Browser;
export let server: Awaited<ReturnType<typeof serve>>;
let visits: Visit[] = [];

beforeAll(async () => {
  [browser, server] = [await launch(), await serve()];
});

afterEach(async () => {
  const mishaps = visits.flatMap((one) => one.mishaps);
  visits = [];
  for (const context of browser.contexts()) await context.close();
  expect(mishaps).toEqual([]);
});

afterAll(async () => {
  server?.stop();
  await browser?.close();
});

export async function visit({ address = server.address, context = undefined, prepare = undefined, ...options } = {}) {
  const one = new Visit(await (context ?? (await browser.newContext(options))).newPage());
  visits.push(one);
  await prepare?.(one.page);
  await one.page.goto(address);
  await one.verdict();
  return one;
}

export const eventually = (read) => expect.poll(read, { timeout: 120_000 });

export async function saved(user: Visit, section: string, format: string): Promise<string> {
  await user.button('Save').click();
  const download = user.page.waitForEvent('download');
  await user.page.getByRole('region', { name: section }).getByRole('button', { name: format }).click();
  return readFileSync(await (await download).path(), 'utf8');
}
