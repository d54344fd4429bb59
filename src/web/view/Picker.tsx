import { useState } from 'preact/hooks';
import { matching, type Searchable } from '../state/search.js';
import { Dialog } from './controls.js';

export interface PickerItem extends Searchable {
  pick(): void;
}

/** Finds a condition or a piece by its name or by what it does. */
export function Picker({
  title,
  choices,
  typed,
  onClose,
}: {
  title: string;
  choices: readonly PickerItem[];
  /** Choices that are in no list, and are made from the query. */
  typed?(query: string): readonly PickerItem[];
  onClose(): void;
}) {
  const [query, setQuery] = useState('');
  const [place, setPlace] = useState(0);
  const found = [...(typed?.(query) ?? []), ...matching(choices, query)];
  const pick = (choice: PickerItem) => {
    choice.pick();
    onClose();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'ArrowDown') setPlace(Math.min(place + 1, found.length - 1));
    else if (event.key === 'ArrowUp') setPlace(Math.max(place - 1, 0));
    else if (event.key === 'Enter' && found[place]) pick(found[place]);
    else return;
    event.preventDefault();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <input
        type="search"
        aria-label="Search"
        placeholder="Search names and definitions"
        onInput={(event) => {
          setQuery(event.currentTarget.value);
          setPlace(0);
        }}
        onKeyDown={onKeyDown}
      />
      <ul class="choices found">
        {found.map((choice, index) => (
          <li key={choice.name} ref={(item) => void (index === place && item?.scrollIntoView({ block: 'nearest' }))}>
            <button type="button" aria-current={index === place} onClick={() => pick(choice)}>
              <span>
                <b>{choice.name}</b>
                <span class="hint">{choice.definition}</span>
              </span>
            </button>
          </li>
        ))}
        {found.length === 0 && <li class="hint">Nothing matches.</li>}
      </ul>
    </Dialog>
  );
}
