const controlOf = (target: Element): Element => target.closest('label, button, summary') ?? target;

let first: Element | undefined;

/**
 * The second click of a double click lands on whatever the first has put in its place: the board under a dialog, the
 * next twin's ×, or Go on after Stop. So it counts only on the same control, if that `repeats`, or on another
 * square or move.
 */
export function guardDoubleClick(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return;
  const control = controlOf(event.target);
  const both = (selector: string) => [control, first].every((one) => one?.matches(selector));
  const counts = control === first ? !both('button:not(.repeats)') : both('[data-square], .move');
  if (event.detail <= 1 || counts) first = control;
  else {
    event.preventDefault();
    event.stopPropagation();
  }
}
