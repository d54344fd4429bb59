import { InputError } from '../problem/error.js';
import { inOrder } from '../run/batch.js';
import { guarded } from './output.js';
import { parsePopeyeFlags } from './popeye-flags.js';
import { jobsIn } from './popeye-input.js';
import { StandIn } from './stand-in.js';
import { Transcript } from './transcript.js';
import { withRunner } from './with-runner.js';

guarded(async () => {
  const flags = parsePopeyeFlags(process.argv.slice(2));
  await withRunner(flags, async (runner) => {
    const file = flags.file ?? 'stdin';
    const transcript = new Transcript(flags);
    const standIn = new StandIn(runner, transcript, flags);
    await transcript.start();
    let count = 0;
    const jobs = jobsIn(flags.file, { file, catalogue: runner.catalogue }, flags.encoding);
    for await (const goesOn of inOrder(
      jobs,
      () => runner.width,
      (job) => standIn.take(job),
    )) {
      count++;
      if (!goesOn) break;
    }
    if (count === 0) throw new InputError('there is no problem here', { file, line: 1, column: 1 });
  });
});
