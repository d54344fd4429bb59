import type { LackingRule } from '../award/lacking-rules.js';
import type { InputError } from '../problem/error.js';
import type { Credit, Problem } from '../problem/problem.js';
import type { Result } from '../report/outcome.js';
import type { Catalogue } from '../rules/condition.js';
import type { Decisions, Placed } from './decisions.js';
import type { Agreement } from './duplicates.js';
import type { History } from './eligibility.js';
import type { Registration } from './numbering.js';
import type { PacketRecord } from './packet-log.js';
import type { TourneyRules } from './rules.js';

/** A problem that an entry resembles. */
export interface Duplicate {
  /** Its number, if it is an entry too; else it is from the collection. */
  readonly number?: number;
  readonly problem: Problem;
  /** The twins that are alike: of the entry, and of this problem. */
  readonly letters: readonly [string | undefined, string | undefined];
  /** Such as `mirrored` and `shifted`. Empty if the positions are identical. */
  readonly differences: readonly string[];
  readonly solutions: Agreement;
}

/** It has no searches if it has a rule that fairymate lacks. */
export interface CheckedEntry extends Result, Placed {
  readonly number: number;
  readonly section?: string;
  readonly history: History;
  /** Why it is not eligible, in words that name nobody. */
  readonly breaches: readonly string[];
  /** Those that lie in the problem itself. The rest would tell the judge which entries share a composer. */
  readonly ownBreaches: readonly string[];
  /** What the rules ask, and could not be checked. */
  readonly unchecked: readonly string[];
  readonly duplicates: readonly Duplicate[];
  /** The program that has found it sound, by the controller's word. */
  readonly testedBy?: string;
  readonly lackingRules: readonly LackingRule[];
  /** The controller's words for the judge. */
  readonly comment?: string;
  readonly definition?: string;
  /** It is not in the judge's packet. */
  readonly isLeftOut: boolean;
}

/** An entry that could not be read, or not be played from. It gets a number once it is mended. */
export interface RefusedEntry extends Placed {
  readonly errors: readonly InputError[];
  readonly credit?: Credit;
}

/** What is in the folder, and takes no part. */
export interface SetAside extends Placed {
  readonly reason: 'withdrawn' | 'replaced' | 'ignored';
  readonly number?: number;
  readonly credit?: Credit;
}

/** Something for the controller to know or to decide. It may name composers. */
export interface Hint {
  readonly text: string;
  /** The lines of the decisions file that would settle it. */
  readonly decision?: string;
}

/** What one run keeps for the next. */
export interface Ledger {
  /** So that the entries keep their numbers. */
  readonly register: readonly Registration[];
  /** The versions that corrections have replaced, the oldest first. */
  readonly replaced: readonly Registration[];
  /** So that the judge can be told what has changed. */
  readonly packets: readonly PacketRecord[];
}

/** A tourney's entries, checked. */
export interface Tourney extends Ledger {
  readonly rules: TourneyRules;
  readonly decisions: Decisions;
  readonly catalogue: Catalogue;
  /** In the order of their numbers. */
  readonly entries: readonly CheckedEntry[];
  readonly refused: readonly RefusedEntry[];
  readonly setAside: readonly SetAside[];
  readonly hints: readonly Hint[];
  /** How many problems of a collection were searched for duplicates, and how many could not be read. */
  readonly collection?: { readonly searched: number; readonly refused: number };
}
