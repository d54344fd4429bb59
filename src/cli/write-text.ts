import { printable } from '../report/text.js';
import { write } from './output.js';

/** Text with its lines and tabs, but without the other control characters, which would steer a terminal. */
export const printableLines = (text: string): string => text.replace(/[^\n\t]+/g, printable);

/** Writes a file's text to standard output, which may be a terminal or lead to one. */
export const writeText = (text: string): Promise<void> => write([printableLines(text)]);
