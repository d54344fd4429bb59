import type { Span } from '../source.js';

export const TAG = /\[[^\S\n]*([\w-]{1,80})[^\S\n]*["“]((?:(?!\[[\w-]{1,80}\s?["“])[^\n]){0,20000}?)["”][^\S\n]*\]/g;
const TAG_OR_COMMENT = new RegExp(`${TAG.source}|\\{|;.*|^%.*`, 'gm');
/** A comment that is never closed must not swallow the games after it. */
const COMMENT_END = /\}|(?=\n[^\S\n]*\n\[\w+ "|\n\[Event ")/g;
/** Tags that a game has only once, so that a second one opens the next game. */
const SINGLE_TAGS = /^(?:event|site|date|round|white|black|result|setup|fen|stipulation)$/;
const PLAY = /^(?![^\S\n]*\[).*?(?:\b\d{1,4} ?\.+ ?\S{0,5}[a-h][1-8O]|(?<!\S)(?:\*|1-0|0-1|1\/2-1\/2)(?!\S))/m;

export interface Tag extends Span {
  readonly name: string;
}

/** The text of a game, in its parts. */
export interface GameText extends Span {
  readonly tags: readonly Tag[];
  /** With their delimiters. */
  readonly comments: readonly Span[];
  /** What stands among the tags and is neither a tag nor a comment. */
  readonly strays: readonly Span[];
  /** All after the last tag, with its comments blanked. */
  readonly movetext: Span;
}

export const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

function* tagsAndComments(text: string): Generator<Span & { readonly tag?: Tag }> {
  const pattern = new RegExp(TAG_OR_COMMENT);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: whole, 1: name, 2: value, index: offset } = match;
    if (whole === '{') {
      COMMENT_END.lastIndex = offset;
      pattern.lastIndex = COMMENT_END.test(text) ? COMMENT_END.lastIndex : text.length;
    }
    const tag = name ? { name, text: value.replace(/\\(["\\])/g, '$1').replaceAll('＂', '"'), offset } : undefined;
    yield { text: text.slice(offset, pattern.lastIndex), offset, tag };
  }
}

/** Cuts a text into games. The first has no tags: it is what stands above them all. */
export function* gamesIn(text: string): Generator<GameText> {
  const opened = (offset: number) => ({ offset, tags: [] as Tag[], comments: [] as Span[], strays: [] as Span[] });
  let game = opened(0);
  let names = new Set<string>();
  let gap = { text: '', offset: 0 };
  const reach = (offset: number) => {
    gap.text += text.slice(gap.offset + gap.text.length, offset);
  };
  const closed = (end: number): GameText => ({ ...game, text: text.slice(game.offset, end), movetext: gap });
  for (const { tag, ...part } of tagsAndComments(text)) {
    reach(part.offset);
    if (!tag) {
      game.comments.push(part);
      gap.text += blank(part.text);
      continue;
    }
    const name = tag.name.toLowerCase();
    const followsBareGame = name === 'event' && names.has('fen') && /\n[^\S\n]*\n/.test(gap.text);
    if (names.size === 0 || followsBareGame || (SINGLE_TAGS.test(name) && names.has(name)) || PLAY.test(gap.text)) {
      yield closed(part.offset);
      game = opened(part.offset);
      names = new Set();
    } else if (/\S/.test(gap.text)) game.strays.push(gap);
    game.tags.push(tag);
    names.add(name);
    gap = { text: '', offset: part.offset + part.text.length };
  }
  reach(text.length);
  yield closed(text.length);
}
