import { computed, signal } from '@preact/signals';
import { dropTool } from '../state/tool.js';
import { problem } from '../state/workbench.js';

/** The palette, the problem's data, its play, and the list of its collection. */
type Pane = 'men' | 'problem' | 'play' | 'collection';

/** The panes that take turns in each layout. The others have a place of their own. */
const PANES = {
  wide: ['problem', 'collection'],
  narrow: ['play', 'problem', 'collection'],
  phone: ['play', 'men', 'problem', 'collection'],
} as const satisfies Record<string, readonly Pane[]>;

const [narrow, phone] = ['(max-width: 1060px)', '(max-width: 720px), (max-height: 500px)'].map((query) =>
  matchMedia(query),
);
const layoutNow = () => (phone.matches ? 'phone' : narrow.matches ? 'narrow' : 'wide');

export const layout = signal<keyof typeof PANES>(layoutNow());
for (const query of [narrow, phone]) {
  query.addEventListener('change', () => {
    layout.value = layoutNow();
  });
}

const chosen = signal<Pane>('play');

export const panes = computed<readonly Pane[]>(() => PANES[layout.value]);
/** An entry that cannot be read has only its place in the list. */
export const pane = computed(() => {
  if (!problem.value) return 'collection';
  return panes.value.includes(chosen.value) ? chosen.value : panes.value[0];
});

export function choosePane(name: Pane): void {
  chosen.value = name;
  // A man who stayed chosen in a hidden palette would be placed by the next tap.
  if (layout.value === 'phone') dropTool();
}
