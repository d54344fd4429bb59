import { convert, type HtmlToTextOptions } from 'html-to-text';
import { checkSize, MAX_MARKUP_SIZE } from './contents.js';
import { checkNesting } from './markup.js';

/** Mail programs make a paragraph of each line, and an empty paragraph of a blank line. */
const LINE = { format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } };

const OPTIONS: HtmlToTextOptions = {
  wordwrap: false,
  selectors: [
    ...['p', 'tr', 'dt', 'dd', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, ...LINE })),
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
    // What is struck out is withdrawn.
    ...['head', 'img', 'hr', 's', 'strike', 'del', '[style*="line-through"]'].map((selector) => ({
      selector,
      format: 'skip',
    })),
    { selector: 'a', format: 'inline' },
    { selector: 'ul', options: { itemPrefix: ' ', leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'ol', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
  ],
};

/** The lines that HTML shows. Those of a quoted reply begin with `>`. */
export function textOfHtml(html: string): string {
  checkSize('the HTML', html.length, MAX_MARKUP_SIZE);
  checkNesting(html, false);
  return convert(html, OPTIONS);
}
