import { THEMES } from '../../themes/names.js';
import type { Status } from '../../verdict/verdict.js';
import { findPlacings, findRepairs, findSoundTwins, wishes } from '../state/workshop.js';
import { Button, Check, Field } from './controls.js';

function wish(changed: Partial<typeof wishes.value>): void {
  wishes.value = { ...wishes.value, ...changed };
}

/** The limits of the searches over positions, and the searches that the panel's own button does not start. */
export function Wishes({ status }: { status: Status }) {
  const { inPairs, anyPlay, promotedForce, theme, men } = wishes.value;
  const field = (label: string, name: 'only' | 'add' | 'keep' | 'men', placeholder: string) => (
    <Field
      label={label}
      placeholder={placeholder}
      value={wishes.value[name]}
      onText={(text) => wish({ [name]: text })}
    />
  );
  return (
    <details>
      <summary>Limits, themes, placings and twins</summary>
      <div class="stack">
        <div class="row checks">
          <Check label="Two changes" checked={inPairs} onCheck={(on) => wish({ inPairs: on })} />
          <Check label="No promoted force" checked={!promotedForce} onCheck={(on) => wish({ promotedForce: !on })} />
          <Check label="Any play" checked={anyPlay} onCheck={(on) => wish({ anyPlay: on })} />
        </div>
        <div class="row top">
          {field('Change only', 'only', 'add, pawns')}
          {field('Add only', 'add', 'bP bS')}
          {field('These men stay', 'keep', 'Ka1 b2')}
        </div>
        <div class="row top">
          <label class="field">
            <span>Wanted theme</span>
            <select value={theme} onChange={({ currentTarget }) => wish({ theme: currentTarget.value })}>
              <option value="">None</option>
              {THEMES.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          {field('Men to place anywhere', 'men', 'wS bP')}
        </div>
        <div class="row wrap">
          {status !== 'unsound' && (
            <Button disabled={!theme && !(anyPlay && status === 'undecided')} onClick={findRepairs}>
              Find changes
            </Button>
          )}
          <Button disabled={!men.trim()} onClick={findPlacings}>
            Place the men
          </Button>
          <Button disabled={status !== 'sound'} onClick={findSoundTwins}>
            Find twins
          </Button>
        </div>
      </div>
    </details>
  );
}
