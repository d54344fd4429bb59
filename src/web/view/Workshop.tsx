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

const PAGE = 12;

function pictureOf(after: Problem, { men }: Problem): string {
  const changed = new Set([...onlyIn(men, after.men), ...onlyIn(after.men, men)].map(({ square }) => square));
  const marks = [...changed].map((square): Mark => ({ square, kind: 'move' }));
  return boardSvg(boardOf(after, builtIn), figuresWith(after.men), {
    theme: theme.value,
    marks: marks.length > 2 ? [] : marks,
  });
}

function Tile({ suggestion: { text, problem: after } }: { suggestion: Suggestion }) {
  const svg = useMemo(() => pictureOf(after, problem.value as Problem), [after, theme.value]);
  return (
    <li>
      <button type="button" onClick={() => edit(({ credit }) => ({ ...after, credit }))}>
        <Picture svg={svg} />
        {text}
      </button>
    </li>
  );
}

const OFFERS = {
  unsound: ['Repair', 'Find repairs', 'Small changes that keep the intended play and make it sound.', findRepairs],
  sound: ['Economy', 'Check economy', 'The men and conditions that it can do without.', findSavings],
} as const;

export function Workshop() {
  const [limit, setLimit] = useState(PAGE);
  const status = lastResult.value?.verdict?.status;
  if (!status || status === 'undecided' || (!result.value && secondsRun.value !== undefined)) return null;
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
          <Button
            look={advice.value || status === 'sound' ? 'small' : 'small primary'}
            onClick={isWorking ? stopWork : start}
          >
            {isWorking ? 'Stop' : action}
          </Button>
        </div>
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
