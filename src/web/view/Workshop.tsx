import { useMemo, useState } from 'preact/hooks';
import { builtIn } from '../../catalogue.js';
import { boardOf, type Mark } from '../../diagram/board.js';
import { boardSvg } from '../../diagram/svg.js';
import type { Problem } from '../../problem/problem.js';
import { onlyIn } from '../edits/men.js';
import { isStale, lastResult, result, secondsRun } from '../state/test.js';
import { theme } from '../state/theme.js';
import { edit, figuresWith, problem } from '../state/workbench.js';
import { advice, findRepairs, findSavings, type Suggestion, stopWork } from '../state/workshop.js';
import { Button, Picture } from './controls.js';
import { Wishes } from './Wishes.js';

const PAGE = 12;
/** More changed squares than two moves make come of a shift. */
const MOST_MARKS = 4;

function pictureOf(suggestion: Suggestion, { men }: Problem): string {
  const after = { ...suggestion.problem, men: suggestion.men };
  const changed = new Set([...onlyIn(men, after.men), ...onlyIn(after.men, men)].map(({ square }) => square));
  const marks = [...changed].map((square): Mark => ({ square, kind: 'move' }));
  return boardSvg(boardOf(after, builtIn), figuresWith(after.men), {
    theme: theme.value,
    marks: marks.length > MOST_MARKS ? [] : marks,
  });
}

function Tile({ suggestion }: { suggestion: Suggestion }) {
  const { text, play, problem: after } = suggestion;
  const svg = useMemo(() => pictureOf(suggestion, problem.value as Problem), [suggestion, theme.value]);
  return (
    <li>
      <button type="button" onClick={() => edit(({ credit }) => ({ ...after, credit }))}>
        <Picture svg={svg} />
        {text}
        {play && <span class="hint">{play}</span>}
      </button>
    </li>
  );
}

const OFFERS = {
  unsound: ['Repair', 'Find repairs', 'Small changes that keep the intended play and make it sound.', findRepairs],
  sound: ['Economy', 'Check economy', 'The men and conditions that it can do without.', findSavings],
  undecided: ['Settings', undefined, 'Positions that are sound, and show what you want.', undefined],
} as const;

export function Workshop() {
  const [limit, setLimit] = useState(PAGE);
  const status = lastResult.value?.verdict?.status ?? 'undecided';
  if (!lastResult.value || !problem.value || (!result.value && secondsRun.value !== undefined)) return null;
  const [title, action, promise, start] = OFFERS[status];
  const { suggestions = [], share, conclusion } = advice.value ?? {};
  const isWorking = advice.value !== undefined && conclusion === undefined;
  return (
    <section
      class={isStale.value ? 'card stale' : 'card'}
      aria-label={title}
      aria-busy={isWorking}
      inert={isStale.value}
    >
      <div class="stack">
        <div class="row">
          <div class="grow">
            <h2>{title}</h2>
            {isWorking ? (
              <progress aria-label="Changes tried" value={share} />
            ) : (
              <p class="hint">{conclusion ?? promise}</p>
            )}
          </div>
          {(isWorking || start) && (
            <Button
              look={advice.value || status === 'sound' ? 'small' : 'small primary'}
              onClick={isWorking || !start ? stopWork : start}
            >
              {isWorking ? 'Stop' : action}
            </Button>
          )}
        </div>
        <Wishes status={status} />
        {suggestions.length > 0 && (
          <ul class="suggestions">
            {suggestions.slice(0, limit).map((suggestion) => (
              <Tile key={suggestion.text} suggestion={suggestion} />
            ))}
          </ul>
        )}
        {suggestions.length > limit && <Button onClick={() => setLimit(3 * limit)}>Show more</Button>}
      </div>
    </section>
  );
}
