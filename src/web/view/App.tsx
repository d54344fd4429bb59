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
import { choosePane, layout, pane, panes } from './layout.js';
import { Play } from './Play.js';
import { Setup } from './Setup.js';
import { Stage } from './Stage.js';
import { Themes } from './Themes.js';
import { Verdict } from './Verdict.js';
import { Workshop } from './Workshop.js';

function startAfresh(): void {
  add([{ problem: BLANK }], DRAFTS);
  choosePane('men');
}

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
        {named('New', 'add', startAfresh)}
        {named('Open', 'open', () => show({ Shown: Open }))}
        {named('Save', 'save', () => show({ Shown: Save }))}
        {named('Share', 'share', () => show({ Shown: Share }), !problem.value)}
        <span class="grow" />
        <Keeping />
        <Button icon="undo" repeats label="Undo" disabled={!desk.canUndo.value} onClick={() => desk.undo()} />
        <Button icon="redo" repeats label="Redo" disabled={!desk.canRedo.value} onClick={() => desk.redo()} />
        <Button icon="theme" label="Light or dark" onClick={switchTheme} />
        <Button icon="help" label="Help" onClick={() => show({ Shown: Help })} />
      </div>
      {Shown && <Shown onClose={() => show({})} />}
    </header>
  );
}

function Panes() {
  const collection = `Collection (${desk.collection.value.length})`;
  const names = { men: 'Men', problem: 'Problem', play: 'Play', collection };
  return (
    <div class="tabs panes">
      {panes.value.map((name) => (
        <Button key={name} pressed={name === pane.value} onClick={() => choosePane(name)}>
          {names[name]}
        </Button>
      ))}
    </div>
  );
}

/** The problem's data, or the list of its collection, which comes forward when a collection is opened. */
function Side() {
  const { id, collection } = desk.current.value ?? {};
  useEffect(() => {
    if (collection !== DRAFTS && desk.collection.value.length > 1) choosePane('collection');
  }, [collection]);
  const shown = pane.value === 'collection' ? undefined : problem.value;
  return (
    <div class="side">
      <Panes />
      <div class="setup stack">
        {shown ? <Setup key={id} problem={shown} /> : <Collection />}
        <Keeping />
      </div>
    </div>
  );
}

export function App() {
  return (
    <>
      <Toolbar />
      <main class="bench" data-layout={layout.value} data-pane={pane.value}>
        <Side />
        <Stage />
        <div class="results">
          <Verdict />
          <div class="findings stack">
            <Play />
            <Themes />
            <Workshop />
          </div>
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
