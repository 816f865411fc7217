/** The button that took the first of a run of quick clicks. */
let first: HTMLElement | undefined;

/**
 * Drops the later clicks of a double click on a button that is marked `data-once`, and those that would land on
 * whatever took a button's place, such as a confirmation, the next row or the map behind a dialog.
 */
export function dropRepeatedClick(event: MouseEvent): void {
  // A click made with the keyboard, or passed on by a label, counts 0.
  if (event.detail === 0) return;
  const button = event.target instanceof Element ? event.target.closest<HTMLElement>(".button, [role=menuitem]") : null;
  if (event.detail === 1) first = button ?? undefined;
  else if (first && (button !== first || first.dataset["once"] !== undefined)) {
    event.preventDefault();
    event.stopPropagation();
  }
}
