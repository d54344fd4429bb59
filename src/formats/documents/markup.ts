import { Parser } from 'htmlparser2';
import { InputError } from '../../problem/error.js';
import { MAX_MARKUP_NESTING } from './contents.js';

/** Parsers take quadratic time over deep nesting, so it is refused before any tree is built. */
export function checkNesting(markup: string, xmlMode: boolean): void {
  let depth = 0;
  const onopentagname = () => {
    if (++depth <= MAX_MARKUP_NESTING) return;
    throw new InputError(
      `the ${xmlMode ? 'XML' : 'HTML'} is nested too deeply: the limit is ${MAX_MARKUP_NESTING} levels`,
    );
  };
  new Parser({ onopentagname, onclosetag: () => depth-- }, { xmlMode }).end(markup);
}
