import { withLatinFiles } from './letters.js';
import { type Lexeme, lexemesOf, MAX_TOKENS, type TextRange } from './lexer.js';
import { withoutSentences } from './sentences.js';

export { MAX_TOKENS };

/** What is left of a solution's lexemes once its sentences are told from its play. */
export type Token =
  | Exclude<Lexeme, { type: 'move' }>
  | (Extract<Lexeme, { type: 'move' }> & {
      /** The words around it leave open whether the author means the line that it starts. */
      readonly doubtful?: boolean;
      /** The author says that it threatens nothing. */
      readonly zugzwang?: boolean;
    })
  /** A sentence, or a part of one. It `namesLine` if a first move stands in it. */
  | (TextRange & { readonly type: 'prose'; readonly namesLine: boolean });

/** Cuts a solution into numbers, moves, keywords and prose, and stops just past MAX_TOKENS. Comments are left out. */
export function tokensOf(text: string, fairy: boolean): Token[] {
  const plain = withLatinFiles(text.replace(/\r(?!\n)/g, '\n').replace(/[^\S\n ]/g, ' '));
  const lexemes = lexemesOf(plain, fairy);
  return lexemes.length > MAX_TOKENS ? lexemes : withoutSentences(lexemes);
}
