import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { matching, type Searchable } from '../state/search.js';
import { Button, Dialog } from './controls.js';

interface ListProps<Choice> {
  title: string;
  /** Called when the list is opened, so that the page starts without it. */
  choices(): readonly Choice[];
  /** Choices that are made from the query. They stand first. */
  typed?(query: string): readonly Choice[];
  onPick(choice: Choice): void;
}

function List<Choice extends Searchable>(props: ListProps<Choice> & { onClose(): void }) {
  const { title, typed, onPick, onClose } = props;
  const [choices] = useState(props.choices);
  const [query, setQuery] = useState('');
  const [place, setPlace] = useState(0);
  const exact = typed?.(query) ?? [];
  const found = [...exact, ...matching(choices, query).filter(({ name }) => exact.every((one) => one.name !== name))];
  const pick = (choice: Choice) => {
    onPick(choice);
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
        autocapitalize="off"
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

/** A button that opens a list, in which a choice is found by its name or by what it does. */
export function Picker<Choice extends Searchable>({
  label,
  children,
  ...list
}: ListProps<Choice> & { label: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={label} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <List {...list} onClose={() => setOpen(false)} />}
    </>
  );
}
