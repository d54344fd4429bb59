import { openRunner } from '../run/node/open.js';
import type { RunOptions } from '../run/options.js';
import type { Runner } from '../run/runner.js';
import { EXIT } from './exit.js';
import { catchInterruption } from './interruption.js';
import { notify, showStatus, standardError } from './output.js';
import { progressBar } from './progress-bar.js';

export interface SearchArguments
  extends Pick<RunOptions, 'maxTime' | 'memory' | 'threads' | 'plain' | 'checkpoint' | 'redis'> {
  readonly plugin?: readonly string[];
}

/** Gives a command a runner, with progress on a terminal and checkpoints. Ctrl-C stops the searches, as `cancelled`. */
export async function withRunner<Value>(
  args: SearchArguments,
  work: (runner: Runner) => Promise<Value>,
): Promise<Value> {
  const { maxTime, memory, threads, plain, redis, plugin: plugins, checkpoint = true } = args;
  const signal = catchInterruption();
  const onProgress = standardError.isTerminal ? progressBar() : undefined;
  const options = { maxTime, memory, threads, plain, redis, plugins, checkpoint, signal, onProgress, onNotice: notify };
  const runner = await openRunner(options, 'own');
  const save = () => void runner.close(false);
  process.on('exit', save);
  let isAtEnd = false;
  try {
    const value = await work(runner);
    isAtEnd = true;
    return value;
  } finally {
    process.off('exit', save);
    showStatus('');
    await runner.close(isAtEnd);
    if (runner.cancelled) process.exitCode = EXIT.undecided;
  }
}
