/**
 * Drops the later clicks of a double click on a button that is marked `data-once`, and those that would land on
 * whatever took a button's place, such as a confirmation, the next row or the map behind a dialog.
 */
export function dropRepeatedClicks(): void {
  /** The button that took the first of a run of quick clicks. */
  let first: HTMLElement | undefined;
  const onClick = (event: MouseEvent): void => {
    // A click made with the keyboard, or passed on by a label, counts 0.
    if (event.detail === 0) return;
    const button = buttonOf(event);
    if (event.detail === 1 || !first) first = button;
    else if (button !== first || first.dataset["once"] !== undefined) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // A disabled button sends no click, though the browser counts one. Its first click once enabled must still act.
  const onPress = (event: PointerEvent): void => {
    const button = buttonOf(event);
    if (button !== first && button?.matches(":disabled")) first = undefined;
  };
  addEventListener("pointerdown", onPress, { capture: true });
  // The second press would select the text that took the button's place.
  addEventListener("mousedown", (event) => event.detail > 1 && first && event.preventDefault(), { capture: true });
  addEventListener("click", onClick, { capture: true });
}

function buttonOf({ target }: Event): HTMLElement | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest<HTMLElement>(".button, [role=menuitem], [data-once]") ?? undefined;
}
