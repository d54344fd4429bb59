import type { Article, Chapter } from './articles.js';

/** The heading, the definition, and the example if there is one. */
function linesOf({ word, name, definition, example }: Article): string[] {
  const shown = example?.();
  return [name ? `${word} (${name})` : word, definition, ...(shown ? [`Example. ${shown}`] : [])];
}

/** For the terminal. */
export function makeRulesText(chapters: readonly Chapter[]): string {
  const parts = chapters.flatMap(({ title, introduction, articles }) => [
    `${title}. ${introduction}`,
    ...articles.map((article) => linesOf(article).join('\n  ')),
  ]);
  return `${parts.join('\n\n')}\n`;
}

const escaped = (text: string): string => text.replace(/[\\`*_<>[\]|#~]/g, '\\$&');

/** The reference page. */
export function makeRulesPage(chapters: readonly Chapter[]): string {
  const sections = chapters.flatMap(({ title, introduction, articles }) => [
    `## ${title}`,
    introduction,
    ...articles.map((article) => `### ${linesOf(article).map(escaped).join('\n\n')}`),
  ]);
  const head =
    '# Reference of rules\n\n`fairymate rules [name]` prints the same text. `npm run reference` writes this page from the source.';
  return `${[head, ...sections].join('\n\n')}\n`;
}
