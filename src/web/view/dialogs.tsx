import { useEffect, useState } from 'preact/hooks';
import { builtIn as catalogue } from '../../catalogue.js';
import { diagramSvg } from '../../diagram/svg.js';
import type { Problem } from '../../problem/problem.js';
import { counted } from '../../problem/wording.js';
import { VERSION } from '../../version.js';
import type { Content } from '../documents/content.js';
import { download, fileNameOf, linkTo, mend, openFiles, openText, textOf } from '../state/files.js';
import { attempt, messageOf } from '../state/notice.js';
import type { Sheet } from '../state/sheet.js';
import { desk, problem } from '../state/workbench.js';
import { Button, Dialog } from './controls.js';
import { Keeping } from './Keeping.js';

interface Props {
  onClose(): void;
}

/** By what it is for. It outlasts its dialog, which a stray click closes. */
const unfinished = new Map<string, string>();

interface EntryTextProps extends Props {
  purpose: string;
  initial?: string;
  /** Throws an InputError to refuse the text. */
  read(text: string): Promise<void>;
}

function EntryText({ purpose, initial = '', read, onClose }: EntryTextProps) {
  const [text, setText] = useState(unfinished.get(purpose) ?? initial);
  const [error, setError] = useState('');
  const finish = () => {
    unfinished.delete(purpose);
    onClose();
  };
  return (
    <>
      <textarea
        rows={initial ? 14 : 7}
        aria-label="Text of a problem"
        placeholder={'White: Kc6 Rc2 Sd5\nBlack: Kf3 Re2 f7\nh#2 Circe'}
        value={text}
        onInput={({ currentTarget: { value } }) => {
          unfinished.set(purpose, value);
          setText(value);
        }}
      />
      {error && <p class="error">{error}</p>}
      <Button
        look="primary"
        disabled={!text.trim()}
        onClick={() => read(text).then(finish, (refusal) => setError(messageOf(refusal)))}
      >
        Read the text
      </Button>
    </>
  );
}

export function Open({ onClose }: Props) {
  return (
    <Dialog title="Open" onClose={onClose}>
      <p class="hint">
        Olive collections, Popeye input, PGN, FEN, EPD, a problem as typed in a message, or a mail, a Word document or a
        PDF. You can also drop a file, or paste, anywhere on the page.
      </p>
      <input
        type="file"
        multiple
        aria-label="Files"
        onChange={({ currentTarget }) => {
          void openFiles([...(currentTarget.files ?? [])]);
          onClose();
        }}
      />
      <EntryText purpose="open" read={openText} onClose={onClose} />
    </Dialog>
  );
}

/** Of an entry that could not be read. */
export function Mend({ sheet, text, onClose }: Props & { sheet: Sheet; text: string }) {
  return (
    <Dialog title="Edit the text" onClose={onClose}>
      <p class="hint">{sheet.errors?.[0]}</p>
      <EntryText purpose={sheet.id} initial={text} read={(mended) => mend(sheet, mended)} onClose={onClose} />
    </Dialog>
  );
}

export function Save({ onClose }: Props) {
  const [shown, sheets] = [problem.value, desk.collection.value];
  const textless = sheets.filter((sheet) => !sheet.problem && !sheet.original).length;
  const stem = sheets[0].collection.replace(/\.\w{1,4}(?= \(\d+\)$|$)/, '');
  const own = fileNameOf(desk.current.value as Content);
  const button = (label: string, name: string, write: () => string) => (
    <Button
      look="grow"
      onClick={() => {
        onClose();
        attempt(() => download(name, write()));
      }}
    >
      {label}
    </Button>
  );
  const formats = (name: string, entries: readonly Content[]) => [
    button('Olive (.olv)', `${name}.olv`, () => textOf(entries, 'olv')),
    button('Popeye input', `${name}.inp`, () => textOf(entries, 'popeye')),
  ];
  return (
    <Dialog title="Save" onClose={onClose}>
      <section class="stack" aria-label="This problem">
        <h3>This problem</h3>
        <div class="row">
          {formats(own, [desk.current.value as Content])}
          {shown && button('Diagram (.svg)', `${own}.svg`, () => diagramSvg(shown, { catalogue }))}
        </div>
      </section>
      {sheets.length > 1 && (
        <section class="stack" aria-label="The collection">
          <h3>The collection: {counted(sheets.length, 'problem')}</h3>
          <div class="row">{formats(stem, sheets)}</div>
          {textless > 0 && (
            <p class="error">
              Of {counted(textless, 'problem')} that could not be read, the page has only the credit, so keep the file
              that you opened.
            </p>
          )}
        </section>
      )}
      {sheets.some((sheet) => (sheet.problem ?? sheet).original?.format === 'olv') && (
        <p class="hint">Only .olv keeps all the fields of an Olive collection, such as judges and reprints.</p>
      )}
      <Keeping />
    </Dialog>
  );
}

export function Share({ onClose }: Props) {
  const [link, setLink] = useState('');
  const [word, setWord] = useState('');
  useEffect(() => {
    linkTo(problem.value as Problem).then(setLink, (error) => setWord(messageOf(error)));
  }, []);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setWord('Copied.');
    } catch {
      setWord('This browser does not let the page copy. Select the link and copy it yourself.');
    }
  };
  const isLocal = ['', 'localhost', '127.0.0.1'].includes(location.hostname);
  return (
    <Dialog title="Share" onClose={onClose}>
      <p class="hint">
        The link itself carries the problem, with its solution and credit. Nothing is sent to any server.
        {isLocal && ' Its address is on this computer: others can paste it into their own fairymate page.'}
      </p>
      <div class="row">
        <input readOnly aria-label="Link" value={link} onClick={(event) => event.currentTarget.select()} />
        <Button look="primary" disabled={!link} onClick={copy}>
          Copy
        </Button>
      </div>
      {word && <p role="status">{word}</p>}
    </Dialog>
  );
}

const HELP = {
  'Drag, or click twice': 'Move a man. Drag him off the board, or right-click, to remove him.',
  'Arrow keys on the board': 'Go from square to square. Enter picks a man up and puts him down.',
  'K Q R B S P, G, PA, R/B': 'Place a white man; small letters place a black one. Type two letters without a pause.',
  '*': 'Change his colour: white, black, neutral.',
  Delete: 'Remove him.',
  'Arrow keys elsewhere': 'Step through a line, and from line to line. A green ring marks a rebirth.',
  'The star beside a line': 'Take it as intended, or drop it.',
  Esc: 'Put the tool down and go back to the diagram.',
  'Page Up, Page Down': 'The previous or next problem of the collection.',
  'Ctrl+Z, Ctrl+Y': 'Undo and redo.',
  'Ctrl+V': 'Open a problem, or a link, from the clipboard.',
};

export function Help({ onClose }: Props) {
  return (
    <Dialog title="How it works" onClose={onClose}>
      <dl class="keys">
        {Object.entries(HELP).map(([keys, use]) => [<dt key={keys}>{keys}</dt>, <dd key={use}>{use}</dd>])}
      </dl>
      <p class="hint">fairymate {VERSION}. Your work is kept in this browser and nowhere else.</p>
    </Dialog>
  );
}
