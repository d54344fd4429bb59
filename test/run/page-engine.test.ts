import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

it.each([
  [true, SharedArrayBuffer, true],
  [true, undefined, false],
  [false, SharedArrayBuffer, false],
])('a page that is isolated (%s) and has %o shares memory: %s', async (isIsolated, buffer, shares) => {
  vi.resetModules();
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
  vi.stubGlobal('crossOriginIsolated', isIsolated);
  vi.stubGlobal('SharedArrayBuffer', buffer);
  expect((await import('../../src/web/engine/limits.js')).SHARES_MEMORY).toBe(shares);
});
