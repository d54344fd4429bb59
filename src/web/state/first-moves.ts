import { computed, signal } from '@preact/signals';
import { desk } from './workbench.js';

// They narrow a test, and are no part of the problem: so they are not saved, shared or undone.

const typed = signal<{ readonly sheet?: string; readonly text: string }>({ text: '' });

/** The moves with which the play of the problem in view is to begin. */
export const firstMoves = computed(() => (typed.value.sheet === desk.current.value?.id ? typed.value.text : ''));

export function setFirstMoves(text: string): void {
  typed.value = { sheet: desk.current.value?.id, text: text.trim() };
}
