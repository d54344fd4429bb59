import { file, popeyeInput } from '../cli/program.js';

// With --plain these take as long however good the prunings become, and without it they give the expected output at once.
export const LONG_PROBLEM = 'Stipulation h#3; Pieces White Ke1 Rh1 Sg1 Black Kd5 Bb3 Ra2';
export const LONG = file('long.inp', popeyeInput(LONG_PROBLEM));

/** It has a mate in one, which is found at once. */
export const ENDLESS_PROBLEM = 'Stipulation h#9; Pieces White Kb6 Rc1 Sg1 Black Kb8 Sh1 Ph7';
export const ENDLESS = file('endless.inp', popeyeInput(ENDLESS_PROBLEM));

/** It has so few solutions that other threads are sure to get some of its work. */
export const SPARSE_PROBLEM = 'Stipulation h#9; Pieces White Ka1 Sb1 Pa2 Black Ke5 Qh8 Rh7 Rg8';

/** A plug-in with one condition, which forbids nothing. */
export const pluginFile = (name: string, create = '() => ({})') =>
  file(
    name,
    `import { isMainThread } from 'node:worker_threads';
  export default { conditions: [{ name: 'Trial', definition: 'Changes nothing.', create: ${create} }] };`,
  );
