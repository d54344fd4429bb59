import type { Catalogue } from '../../rules/condition.js';
import { openSetting } from '../../rules/open.js';
import { digestOf } from '../identity.js';
import type { Task } from '../job.js';
import { firstPluginDigest } from '../plugin-digest.js';
import { MENDS } from './mends.js';

/** Release 0.1.0 filed its answers under its build. */
const FIRST_BUILD = '0.1.0+2.33d9b137eab47530';
/** They change no answer. */
const IDLE_OPTIONS = ['maxTime', 'moveNumbers', 'noBoard', 'suppressGrid', 'writeGrid', 'intelligent'];

export interface LoadedRules {
  readonly catalogue: Catalogue;
  /** The files of the plug-ins, and their digests. */
  readonly plugins: readonly string[];
  readonly digests: readonly string[];
}

interface TaskKey {
  readonly key: string;
  /** What has been mended since answers were filed under this key. */
  readonly mended?: string;
}

/** The same for values that differ only in the order of their fields, or in fields that are empty or false. */
function canonical(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const fields = Object.entries(value).filter(
    ([name, field]) => field !== false && field?.length !== 0 && !IDLE_OPTIONS.includes(name),
  );
  return Object.fromEntries(fields.sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** A task's answers are filed under a digest of its position and rules, and of the last mend that touched them. */
export class TaskKeys {
  private readonly known = new WeakMap<Task, readonly TaskKey[]>();
  private firstDigests?: readonly string[];

  constructor(private readonly rules: LoadedRules) {}

  /** The key of this release, and then those of earlier ones. */
  of(task: Task): readonly TaskKey[] {
    const keys = this.known.get(task) ?? this.find(task);
    this.known.set(task, keys);
    return keys;
  }

  private find(task: Task): TaskKey[] {
    const { catalogue, plugins, digests } = this.rules;
    const { setting, plain = false, enough, positions } = task;
    const { men, start, stipulation, conditions, ownPieces, options, swapped } = setting;
    const subject = { ...task, game: openSetting(setting, catalogue).game, hasPlugins: plugins.length > 0 };
    const mends = [...MENDS.keys()].filter((index) => MENDS[index][1](subject));
    const mendedAfter = (last: number) => mends.flatMap((index) => (index > last ? MENDS[index][0] : [])).join(' and ');
    const facts = { men, start, stipulation, conditions, ownPieces, options, swapped, plain, enough, digests };
    const earlier = setting.earlier?.map(({ location, twin, ...diagram }) => diagram);
    const keyAfter = (mend: number) => digestOf(JSON.stringify({ ...facts, positions, earlier, mend }, canonical));
    this.firstDigests ??= plugins.map(firstPluginDigest);
    const timeless = { ...options, maxTime: undefined, suppressGrid: undefined, writeGrid: undefined };
    const first = [
      FIRST_BUILD,
      this.firstDigests,
      men,
      stipulation,
      conditions,
      ownPieces,
      timeless,
      swapped,
      plain,
      enough,
      ...(positions ? [positions] : []),
    ];
    return [
      ...[-1, ...mends].reverse().map((mend) => ({ key: keyAfter(mend), mended: mendedAfter(mend) })),
      { key: digestOf(JSON.stringify(first)), mended: mendedAfter(-1) },
    ];
  }
}
