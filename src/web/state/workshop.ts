import { computed, effect, signal } from '@preact/signals';
import { builtIn } from '../../catalogue.js';
import type { PlacedMan } from '../../problem/man.js';
import type { Problem, Setting } from '../../problem/problem.js';
import { settingsOf } from '../../problem/twins.js';
import { economyOf } from '../../workshop/economy.js';
import { endingOf, notesOn } from '../../workshop/find-text.js';
import { placeMen } from '../../workshop/place.js';
import type { Find } from '../../workshop/position-search.js';
import { repairProblem } from '../../workshop/repair.js';
import type { WorkshopOptions } from '../../workshop/trials.js';
import { findTwins } from '../../workshop/twins.js';
import { CORES } from '../engine/limits.js';
import { run } from '../engine/pool.js';
import { messageOf } from './notice.js';
import { result, substance } from './test.js';
import { problem } from './workbench.js';

/** A change that leaves the problem sound. */
export interface Suggestion {
  readonly text: string;
  readonly problem: Problem;
  /** Those of its diagram, or of its new twin. */
  readonly men: readonly PlacedMan[];
  /** Where it is new. */
  readonly play?: string;
}

interface Advice {
  readonly substance: string | undefined;
  readonly suggestions: readonly Suggestion[];
  readonly share: number;
  /** Absent while the work goes on. */
  readonly conclusion?: string;
}

type WorkshopRun = (
  given: Problem,
  options: WorkshopOptions,
  suggest: (suggestion: Suggestion) => void,
) => Promise<string>;

const ADVICE_KEPT = 16;
/** Nobody looks through more tiles. */
const MOST_FINDS = 500;

/** What the user asks of the next search over positions. */
export const wishes = signal({
  inPairs: false,
  anyPlay: false,
  promotedForce: true,
  only: '',
  add: '',
  keep: '',
  theme: '',
  men: '',
});

/** The latest first. */
const allAdvice = signal<readonly Advice[]>([]);
/** It comes back when a suggestion is undone, so that the next can be tried. */
export const advice = computed(() => allAdvice.value.find((one) => one.substance === substance.value));

let working = new AbortController();

export const stopWork = (): void => working.abort();

effect(() => {
  substance.value;
  stopWork();
});

async function advise(work: WorkshopRun): Promise<void> {
  const [given, known] = [problem.value as Problem, result.value];
  stopWork();
  working = new AbortController();
  const { signal } = working;
  let made: Advice = { substance: substance.value, suggestions: [], share: 0 };
  const update = (news: Partial<Advice>) => {
    const before = made;
    made = { ...made, ...news };
    allAdvice.value = allAdvice.value.map((one) => (one === before ? made : one));
  };
  allAdvice.value = [made, ...allAdvice.value.filter((one) => one !== advice.value)].slice(0, ADVICE_KEPT);
  const options: WorkshopOptions = {
    catalogue: builtIn,
    signal,
    width: () => 2 * CORES,
    verify: async (tried, { all }) =>
      tried === given && known?.verdict && !known.moves && !all
        ? known
        : run('verify', { problem: tried, all }, { signal }),
    onTrial({ tested, total }) {
      const share = Math.floor((200 * tested) / total) / 200;
      if (share !== made.share) update({ share });
    },
  };
  const suggest = (suggestion: Suggestion) => update({ suggestions: [...made.suggestions, suggestion] });
  const conclusion = await work(given, options, suggest).catch(messageOf);
  update({ conclusion: signal.aborted ? 'Stopped before every change was tried.' : conclusion });
}

const suggesting =
  (suggest: (suggestion: Suggestion) => void, isTwin = false) =>
  (find: Find) => {
    const notes = notesOn(find).join(', ');
    const { men } = isTwin ? (settingsOf(find.problem).at(-1) as Setting) : find.problem;
    suggest({
      text: notes ? `${find.text} (${notes})` : find.text,
      play: find.play?.join('; '),
      problem: find.problem,
      men,
    });
  };

function wishedOptions() {
  const { inPairs, theme, men, ...same } = wishes.value;
  return { ...same, changes: inPairs ? 2 : 1, themes: theme ? [theme] : [], limit: MOST_FINDS };
}

export const findRepairs = (): Promise<void> =>
  advise(async (given, options, suggest) => {
    const { needsRepair, verdict, repairs, ...counts } = await repairProblem(given, {
      ...options,
      ...wishedOptions(),
      onRepair: suggesting(suggest),
    });
    if (needsRepair) return endingOf({ ...counts, finds: repairs }, 'repair', 'change');
    return verdict.status === 'sound' ? 'It needs no repair.' : 'It is not proved unsound: say what play is meant.';
  });

export const findPlacings = (): Promise<void> =>
  advise(async (given, options, suggest) => {
    const report = await placeMen(given, wishes.value.men, {
      ...options,
      ...wishedOptions(),
      onFind: suggesting(suggest),
    });
    return endingOf(report, 'setting', 'placing');
  });

export const findSoundTwins = (): Promise<void> =>
  advise(async (given, options, suggest) =>
    endingOf(
      await findTwins(given, { ...options, ...wishedOptions(), onFind: suggesting(suggest, true) }),
      'twin',
      'change',
    ),
  );

export const findSavings = (): Promise<void> =>
  advise(async (given, options, suggest) => {
    const { savings, complete } = await economyOf(given, options);
    const spare = savings.filter((saving) => saving.outcome === 'sound');
    for (const { text, problem } of spare) suggest({ text: `without ${text}`, problem, men: problem.men });
    if (spare.length > 0) return 'Each of these can go by itself, though perhaps not together.';
    return complete ? 'Every man and every condition is needed.' : 'Nothing was found spare, but not all was decided.';
  });
