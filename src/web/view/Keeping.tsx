import { useState } from 'preact/hooks';
import { mayBeCleared } from '../state/restore.js';
import { keeper } from '../state/workbench.js';
import { Notice } from './controls.js';

const FAILING = 'This browser is not keeping your work, so save it before you leave.';

/** Says, for as long as it is so, that the work is not safe in this browser. */
export function Keeping() {
  if (keeper.failure.value) return <p class="keeping error">{FAILING}</p>;
  if (!mayBeCleared.value) return null;
  return (
    <p class="keeping hint">
      This browser may clear your work, as Safari does after a week unused. Save what you want to keep.
    </p>
  );
}

export function StorageFailure() {
  const [dismissed, dismiss] = useState<string>();
  const failure = keeper.failure.value;
  if (dismissed && !failure) dismiss(undefined);
  if (!failure || failure === dismissed) return null;
  return <Notice text={`${FAILING} (${failure})`} onDismiss={() => dismiss(failure)} />;
}
