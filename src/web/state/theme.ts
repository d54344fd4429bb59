import { computed, effect, signal } from '@preact/signals';
import { recall, remember } from './preferences.js';

const KEY = 'theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = () => (prefersDark.matches ? 'dark' : 'light');

const system = signal(systemTheme());
prefersDark.addEventListener('change', () => {
  system.value = systemTheme();
});
const chosen = signal(recall('localStorage', KEY));

export const theme = computed<'light' | 'dark'>(() => ((chosen.value ?? system.value) === 'dark' ? 'dark' : 'light'));
effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** To switch back to the system's theme is to follow the system again. */
export function switchTheme(): void {
  const other = theme.value === 'dark' ? 'light' : 'dark';
  chosen.value = other === system.value ? undefined : other;
  remember('localStorage', KEY, chosen.value);
}
