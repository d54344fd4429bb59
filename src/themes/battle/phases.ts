import type { PlayPhase, PlayTree, Ply } from '../play-tree.js';
import type { Instance, MarkedLine, Theme } from '../theme.js';
import { answerTo, identityOf } from '../variations.js';

/** A defence with one of its answers. Like moves of different phases have like names. */
export interface Variation {
  readonly phase: PlayPhase;
  readonly defence: string;
  readonly answer: string;
  readonly defended: Ply;
  readonly answered: Ply;
  /** The defence has no other answer. */
  readonly isUnique: boolean;
}

const known = new WeakMap<PlayTree, readonly Variation[]>();

/** Those of a solution come first. */
function variationsIn(tree: PlayTree): readonly Variation[] {
  const variations =
    known.get(tree) ??
    tree.phases.flatMap((phase) =>
      phase.defences.flatMap((defended) => {
        const [defence, isUnique] = [identityOf(defended), answerTo(defended) !== undefined];
        return defended.next.map((answered) => ({
          phase,
          defence,
          answer: identityOf(answered),
          defended,
          answered,
          isUnique,
        }));
      }),
    );
  known.set(tree, variations);
  return variations;
}

/** For a theme that compares phases: those of each setting, and then the solutions of twins. */
export const acrossPhases = (find: (variations: readonly Variation[]) => Iterable<Instance>): Theme['find'] =>
  function* (trees) {
    for (const tree of trees) yield* find(variationsIn(tree));
    if (trees.length === 1) return;
    const solved = trees.flatMap(variationsIn).filter(({ defended }) => defended.phase === 'solution');
    for (const instance of find(solved))
      if (instance.lines.some(([{ tree }]) => tree !== instance.lines[0][0].tree)) yield instance;
  };

export const markedLineOf = ({ defended, answered }: Variation): MarkedLine => [
  answered,
  [defended.move.to, answered.move.to],
];
