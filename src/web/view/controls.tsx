import type { ComponentChildren, TargetedInputEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { unlessRefused } from '../edits/refusal.js';
import { messageOf, mistype } from '../state/notice.js';
import { desk } from '../state/workbench.js';
import { Icon, type IconName } from './Icon.js';

interface ButtonProps {
  /** Shown in a tooltip, and read out, where the button shows an icon alone. */
  label?: string;
  icon?: IconName;
  look?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** It may be clicked again and again. On any other button a double click counts as one. */
  repeats?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { label, icon, look = icon ? 'quiet' : 'small', pressed, disabled, repeats, onClick, children } = props;
  return (
    <button
      type="button"
      class={repeats ? `${look} repeats` : look}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

type Input = HTMLInputElement | HTMLTextAreaElement;

interface FieldProps {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  value: string;
  placeholder?: string;
  rows?: number;
  /** Called as the user types. It throws an InputError to refuse the text. */
  onText(text: string): void;
}

/**
 * Keeps what is typed as it is typed, even while it means nothing yet, until the value changes by other means.
 * While it means nothing, the value is the one from before the typing, and not that of some half-typed word.
 */
export function Field({ label, bare, value, rows, onText, ...rest }: FieldProps) {
  const [typed, setTyped] = useState<{ text: string; before: string; error?: string; means?: string }>();
  if (typed) typed.means ??= value;
  const draft = typed?.means === value ? typed : undefined;
  const error = draft?.error;
  useLayoutEffect(() => (error ? mistype(`${label}: ${error}`) : undefined), [label, error]);
  const wasAdding = useRef(false);
  const props = {
    ...rest,
    value: draft?.text ?? value,
    'aria-label': label,
    'aria-invalid': error !== undefined,
    autocapitalize: 'off' as const,
    autocomplete: 'off',
    spellcheck: false,
    onBlur() {
      desk.endTyping();
      if (!error) setTyped(undefined);
    },
    // Words that are typed and then deleted or typed over must not be one step, or Undo would skip them.
    onBeforeInput({ inputType, currentTarget: { selectionStart, selectionEnd } }: TargetedInputEvent<Input>) {
      const isAdding = inputType.startsWith('insert');
      if (selectionStart !== selectionEnd || (wasAdding.current && !isAdding)) desk.endTyping();
      wasAdding.current = isAdding;
    },
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      const before = draft?.before ?? value;
      try {
        onText(text);
        setTyped({ text, before });
      } catch (refusal) {
        if (value !== before) unlessRefused(() => onText(before));
        setTyped({ text, before, error: messageOf(refusal) });
      }
    },
  };
  return (
    <div class="field">
      {!bare && <span>{label}</span>}
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
      {error && <p class="error">{error}</p>}
    </div>
  );
}

export function Check({ label, checked, onCheck }: { label: string; checked?: boolean; onCheck(on: boolean): void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked === true} onChange={(event) => onCheck(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('input, textarea')?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      onMouseDown={({ target, detail }) => target === dialog.current && detail < 2 && onClose()}
    >
      <div class="stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <Button icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function Notice({ text, onDismiss }: { text: string; onDismiss(): void }) {
  return (
    <div class="notice row" role="alert" data-tone="unsound">
      <p class="grow">{text}</p>
      <Button icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}

/** Only for what the diagram renderer wrote, which escapes all text. */
export function Picture({ svg, look = 'picture' }: { svg: string; look?: string }) {
  return <div class={look} aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
