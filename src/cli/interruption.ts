import { EXIT } from './exit.js';

/** What is known has a second to be printed. It is counted in turns of the event loop, which a busy machine slows. */
const GRACE = { turns: 10, milliseconds: 100 };

export const interruption = new AbortController();

/**
 * From now on Ctrl-C or SIGTERM aborts this signal, and the process ends within a second, whatever it waits for.
 * More of them change nothing: under npx, one Ctrl-C may arrive twice.
 */
export function catchInterruption(): AbortSignal {
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => interruption.abort());
  interruption.signal.addEventListener('abort', () => {
    let turns = GRACE.turns;
    setInterval(() => --turns === 0 && process.exit(EXIT.undecided), GRACE.milliseconds).unref();
  });
  return interruption.signal;
}
