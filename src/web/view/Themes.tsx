import { useEffect, useState } from 'preact/hooks';
import { capitalised } from '../../problem/wording.js';
import { parseTheme } from '../../themes/names.js';
import { INCOMPLETE, inapplicableText } from '../../themes/text.js';
import { labelsOf } from '../state/notation.js';
import { endReview, review } from '../state/review.js';
import type { Row } from '../state/rows.js';
import { type ListedTheme, listThemes, type ThemeListing } from '../state/shown-themes.js';
import { isStale, lastResult, soFar } from '../state/test.js';
import { Button } from './controls.js';

function show(row: Row): void {
  review.value = { row, played: row.line.length };
}

function Instances({ theme: { name, instances, more } }: { theme: ListedTheme }) {
  return (
    <>
      <p class="hint">{parseTheme(name).definition}</p>
      <ul class="instances">
        {instances.map(({ text, rows }) => (
          <li key={rows[0].id}>
            <p>{text}</p>
            {rows.map((row) => (
              <button
                key={row.id}
                type="button"
                class="move"
                aria-current={review.value?.row === row}
                onClick={() => show(row)}
              >
                {row.tag && <span class="tag">{row.tag}</span>}
                {labelsOf(row, 0).join(' ')}
              </button>
            ))}
          </li>
        ))}
      </ul>
      {more && <p class="hint">And more.</p>}
    </>
  );
}

export function Themes() {
  const tested = lastResult.value;
  const [listing, setListing] = useState<ThemeListing>();
  const [chosen, setChosen] = useState<string>();
  // After the paint, so that the verdict does not wait for the themes.
  useEffect(() => setListing(tested?.verdict && listThemes(tested)), [tested]);
  if (!listing || !tested?.verdict || soFar.value) return null;
  const { themes, inapplicable, complete } = listing;
  const open = themes.find(({ name }) => name === chosen);
  const choose = (theme: ListedTheme) => {
    setChosen(theme === open ? undefined : theme.name);
    if (theme === open) endReview();
    else show(theme.instances[0].rows[0]);
  };
  return (
    <section class={isStale.value ? 'card stale' : 'card'} aria-label="Themes" inert={isStale.value}>
      <div class="stack">
        <h2>Themes</h2>
        <div class="theme-names">
          {themes.map((theme) => (
            <Button key={theme.name} pressed={theme === open} onClick={() => choose(theme)}>
              {capitalised(theme.name)}
            </Button>
          ))}
          {themes.length === 0 && <p class="hint">None was found.</p>}
        </div>
        {open && <Instances theme={open} />}
        {!complete && <p class="hint">{INCOMPLETE}</p>}
        {inapplicable.length > 0 && (
          <details>
            <summary>Themes that do not apply</summary>
            {inapplicableText(inapplicable).map((text) => (
              <p key={text} class="hint">
                {text}
              </p>
            ))}
          </details>
        )}
      </div>
    </section>
  );
}
