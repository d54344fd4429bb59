import type { Language } from '../../notation/letters.js';

const FOOTER =
  /^\s{0,40}(?:(solution finished)|(Loesung beendet)|solution terminee)\. (?:Time|Zeit|Temps) = [\d:.]+ [hms:]+\s*$/;

/** The language of a line that ends Popeye's output, if it is one. */
export function footerLanguageOf(line: string): Language | undefined {
  const parts = FOOTER.exec(line);
  return parts ? (parts[1] ? 'english' : parts[2] ? 'german' : 'french') : undefined;
}
