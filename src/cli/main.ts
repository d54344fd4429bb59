import yargs, { type Argv } from 'yargs';
import { VERSION } from '../version.js';
import { keepingAll, markLiterals, refusal } from './arguments.js';
import { award } from './commands/award.js';
import { solve, verify } from './commands/check.js';
import { convert } from './commands/convert.js';
import { diagram } from './commands/diagram.js';
import { rules } from './commands/rules.js';
import { themes } from './commands/themes.js';
import { tourney } from './commands/tourney.js';
import { ui } from './commands/ui.js';
import { worker } from './commands/worker.js';
import { economy, place, repair, twins } from './commands/workshop.js';
import { guarded, standardOutput } from './output.js';

// Every command is declared at each start, so one that needs something heavy imports it inside its handler.
const COMMANDS: ((program: Argv) => Argv)[] = [
  solve,
  verify,
  themes,
  repair,
  place,
  twins,
  economy,
  tourney,
  award,
  convert,
  diagram,
  rules,
  ui,
  worker,
];

/** Its types leave this method out. */
interface Internals {
  getInternalMethods(): { getUsageInstance(): { cacheHelpMessage(): void } };
}

/** yargs lays out the help of every command that it runs, in case that fails. That is slow, and no failure here prints it. */
function withoutSpareHelp(program: Argv): Argv {
  (program as unknown as Internals).getInternalMethods().getUsageInstance().cacheHelpMessage = () => {};
  return program;
}

guarded(async () => {
  const words = markLiterals(process.argv.slice(2));
  await COMMANDS.reduce((program, declare) => declare(program), keepingAll(withoutSpareHelp(yargs(words)), words))
    .scriptName('fairymate')
    .usage('Solves and verifies chess problems, orthodox and fairy.\n\n$0 <command> [options]')
    .demandCommand(1, 'name a command, such as solve or verify')
    .recommendCommands()
    .strict()
    .detectLocale(false)
    .version(VERSION)
    .alias('help', 'h')
    .wrap(Math.min(120, standardOutput.opened().columns ?? 100))
    .fail((message, error) => {
      throw message ? refusal(message) : error;
    })
    .parseAsync();
});
