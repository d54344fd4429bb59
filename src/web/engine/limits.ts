import { budgetOf } from '../../run/budget.js';

/** Two at least, so that testing a collection never keeps an edit waiting. */
export const CORES = Math.max(2, navigator.hardwareConcurrency);

/** For all the workers together. It is touched only as needed. */
export const BUDGET = budgetOf(2 ** 30, 1);

/** WebKitGTK isolates a page and still gives it no memory to share. */
export const SHARES_MEMORY = globalThis.crossOriginIsolated === true && typeof SharedArrayBuffer === 'function';

/** In milliseconds. Most edits are tested in less, and so pay nothing for the other cores. */
export const FIRST_TRY = 150;
