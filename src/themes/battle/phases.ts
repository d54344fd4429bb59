import type { PlayPhase, PlayTree, Ply } from '../play-tree.js';
import type { MarkedLine } from '../theme.js';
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

/** The variations of every phase and twin, those of a solution first. */
export const variationsOf = (trees: readonly PlayTree[]): Variation[] => trees.flatMap(variationsIn);

export const markedLineOf = ({ defended, answered }: Variation): MarkedLine => [
  answered,
  [defended.move.to, answered.move.to],
];
