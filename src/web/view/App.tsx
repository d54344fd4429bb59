import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { add, DRAFTS } from '../state/collections.js';
import { complain, complaint } from '../state/notice.js';
import { BLANK } from '../state/samples.js';
import { switchTheme } from '../state/theme.js';
import { desk, problem } from '../state/workbench.js';
import { DraggedMan } from './Board.js';
import { Collection } from './Collection.js';
import { Button, Notice } from './controls.js';
import { Help, Open, Save, Share } from './dialogs.js';
import type { IconName } from './Icon.js';
import { Keeping, StorageFailure } from './Keeping.js';
import { Play } from './Play.js';
import { Setup } from './Setup.js';
import { Stage } from './Stage.js';
import { Verdict } from './Verdict.js';
import { Workshop } from './Workshop.js';

function Toolbar() {
  const [{ Shown }, show] = useState<{ Shown?: ComponentType<{ onClose(): void }> }>({});
  const named = (label: string, icon: IconName, onClick: () => void, disabled = false) => (
    <Button {...{ label, icon, onClick, disabled }}>{label}</Button>
  );
  return (
    <header>
      <div class="toolbar">
        <h1>
          <i>fairy</i>mate
        </h1>
        {named('New', 'add', () => add([{ problem: BLANK }], DRAFTS))}
        {named('Open', 'open', () => show({ Shown: Open }))}
        {named('Save', 'save', () => show({ Shown: Save }))}
        {named('Share', 'share', () => show({ Shown: Share }), !problem.value)}
        <span class="grow" />
        <Keeping />
        <Button icon="undo" label="Undo" disabled={!desk.canUndo.value} onClick={() => desk.undo()} />
        <Button icon="redo" label="Redo" disabled={!desk.canRedo.value} onClick={() => desk.redo()} />
        <Button icon="theme" label="Light or dark" onClick={switchTheme} />
        <Button icon="help" label="Help" onClick={() => show({ Shown: Help })} />
      </div>
      {Shown && <Shown onClose={() => show({})} />}
    </header>
  );
}

/** The problem's data, or the list of its collection, which comes forward when a collection is opened. */
function Side() {
  const [isListing, setListing] = useState(false);
  const { id, collection } = desk.current.value ?? {};
  useEffect(() => {
    if (collection !== DRAFTS && desk.collection.value.length > 1) setListing(true);
  }, [collection]);
  const shown = !isListing && problem.value !== undefined ? problem.value : undefined;
  return (
    <div class="setup stack">
      <div class="tabs">
        <Button pressed={shown !== undefined} onClick={() => setListing(false)}>
          Problem
        </Button>
        <Button pressed={!shown} onClick={() => setListing(true)}>
          Collection ({desk.collection.value.length})
        </Button>
      </div>
      {shown ? <Setup key={id} problem={shown} /> : <Collection />}
      <Keeping />
    </div>
  );
}

export function App() {
  return (
    <>
      <Toolbar />
      <main class="bench">
        <Side />
        <Stage />
        <div class="results stack">
          <Verdict />
          <Play />
          <Workshop />
        </div>
      </main>
      <DraggedMan />
      <div class="notices stack">
        {complaint.value && <Notice text={complaint.value} onDismiss={() => complain(undefined)} />}
        <StorageFailure />
      </div>
    </>
  );
}
