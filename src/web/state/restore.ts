import { computed, effect, signal } from '@preact/signals';
import { DRAFTS, sheetsOf } from './collections.js';
import { recall, remember } from './preferences.js';
import { sample } from './samples.js';
import { revisionOf } from './sheet.js';
import { BrowserStore } from './storage.js';
import { desk, keeper } from './workbench.js';

/** The browser has not promised to keep the store, and may clear it unasked. */
export const mayBeCleared = signal(false);

/** Firefox puts the question to the user, so it waits until there is work to keep. It may never be answered. */
async function askToPersist(): Promise<void> {
  const storage: Partial<StorageManager> | undefined = navigator.storage;
  const isPersisted = await storage?.persisted?.().catch(() => false);
  mayBeCleared.value = !isPersisted;
  if (!isPersisted) mayBeCleared.value = !(await storage?.persist?.().catch(() => false));
}

/** Brings back the stored work, and the problem that this tab, or else the last one, had in view. */
export async function restore(): Promise<void> {
  const store = new BrowserStore(keeper);
  keeper.store = store;
  await store.load();
  const isStored = desk.all.value.length > 0;
  const hasWork = computed(() => isStored || desk.canUndo.value || desk.canRedo.value);
  effect(() => {
    if (hasWork.value) void askToPersist();
  });
  addEventListener('beforeunload', (event) => keeper.failure.value && hasWork.value && event.preventDefault());

  desk.show(recall('sessionStorage', 'shown') ?? recall('localStorage', 'shown'));
  effect(() => {
    if (desk.sheets.value.length === 0) desk.adopt(revisionOf(sheetsOf([{ problem: sample() }], DRAFTS)));
  });
  const shown = computed(() => desk.current.value?.id);
  effect(() => {
    // Else the next edit might land in a problem that another tab has just opened.
    desk.show(shown.value);
    remember('sessionStorage', 'shown', shown.value);
    remember('localStorage', 'shown', shown.value);
  });
}
