import type { Square } from '../board/square.js';
import { lineTo, type PlayTree, type Ply } from './play-tree.js';

/** A line up to its last move, and the squares to mark there. */
export type MarkedLine = readonly [last: Ply, squares: readonly Square[]];

export interface Instance {
  readonly text: string;
  readonly lines: readonly MarkedLine[];
}

/** What a theme needs of a setting. The answer, if that is lacking, is the reason for the user. */
export type Need = (tree: PlayTree) => string | undefined;

export interface Theme {
  readonly name: string;
  /** Other names. Case, accents, hyphens and a plural in s need no entry. */
  readonly aliases: readonly string[];
  readonly definition: string;
  readonly needs: readonly Need[];
  /** Is given the settings that meet its needs. It is not asked for more instances than are listed. */
  find(trees: readonly PlayTree[]): Iterable<Instance>;
}

/** For a theme of one line. Of like instances after one first move, the first stands for all. */
export const distinct = (findIn: (tree: PlayTree) => Iterable<Instance>): Theme['find'] =>
  function* (trees) {
    for (const tree of trees) {
      const seen = new Set<string>();
      for (const instance of findIn(tree)) {
        const name = `${lineTo(instance.lines[0][0])[0].move.code} ${instance.text}`;
        if (!seen.has(name)) yield instance;
        seen.add(name);
      }
    }
  };

/** For a theme that one move of a solution completes. */
export const inEachMove = (test: (ply: Ply) => [text: string, squares: Square[]] | undefined): Theme['find'] =>
  distinct(function* (tree): Generator<Instance> {
    for (const ply of tree.content) {
      const found = test(ply);
      if (found) yield { text: found[0], lines: [[ply, found[1]]] };
    }
  });
