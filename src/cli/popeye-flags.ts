import { InputError } from '../problem/error.js';
import { parseCount, parseDuration, parseMemory } from './amounts.js';
import { parseEncoding } from './text-file.js';
import type { SearchArguments } from './with-runner.js';

export interface PopeyeFlags extends SearchArguments {
  /** Standard input if absent. */
  readonly file?: string;
  readonly encoding?: string;
  /** Leave out the banner and the times. */
  readonly regression?: boolean;
}

const USAGE =
  'fairymate-py [-maxmem SIZE] [-maxtime SECONDS] [-threads N] [-regression] [-checkpoint FILE | -nocheckpoint] [-plugin FILE] [-plain] [-encoding NAME] [FILE]';

const refusal = (cause: string) => new InputError(`${cause}; usage: ${USAGE}`);

/** Reads Popeye's command line, whose flags have one dash. Those that tune Popeye's own search have no effect. */
export function parsePopeyeFlags(args: readonly string[]): PopeyeFlags {
  const rest = [...args];
  const files: string[] = [];
  let flags: PopeyeFlags = {};
  const read = (word: string): PopeyeFlags => {
    const value = () => {
      const given = rest.shift();
      if (!given) throw refusal(`${word} needs a value`);
      return given;
    };
    switch (word.replace(/^--(?=.)/, '-')) {
      case '-maxmem':
        return { memory: parseMemory(word, value(), 'k') };
      case '-maxtime': {
        // Front ends send 0 for no limit.
        const time = value();
        return { maxTime: /^0+$/.test(time) ? undefined : parseDuration(word, time) };
      }
      case '-threads':
        return { threads: parseCount(word, value()) };
      case '-checkpoint':
        return { checkpoint: value() };
      case '-nocheckpoint':
        return { checkpoint: false };
      case '-plugin':
        return { plugin: [...(flags.plugin ?? []), value()] };
      case '-plain':
        return { plain: true };
      case '-encoding':
        return { encoding: parseEncoding(word, value()) };
      case '-regression':
        return { regression: true };
      case '-maxpos':
      case '-maxtrace':
      case '-heartbeat':
        if (/^\d+$/.test(rest[0] ?? '')) rest.shift();
        return {};
      case '-notraceptr':
        return {};
      case '--':
        files.push(...rest.splice(0));
        return {};
      default:
        if (/^-./.test(word)) throw refusal(`unknown argument "${word}"`);
        files.push(word);
        return {};
    }
  };
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) flags = { ...flags, ...read(word) };
  if (files.length > 1) throw refusal(`only one file is read, so not "${files[1]}"`);
  return { ...flags, file: files[0] === '-' ? undefined : files[0] };
}
