import type { Award } from './award.js';
import { awardHtml } from './html.js';
import { awardLatex } from './latex.js';
import { awardOlv } from './olv.js';

const WRITERS = { html: awardHtml, latex: awardLatex, olv: awardOlv };

export type AwardFormat = keyof typeof WRITERS;

/** Throws an InputError if the format cannot hold one of the problems. */
export const writeAward = (award: Award, format: AwardFormat): string => WRITERS[format](award);
