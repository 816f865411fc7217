import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal, type JSX } from "preact";

const slot = signal<HTMLElement | null>(null);
const setSlot = (element: HTMLElement | null): void => void (slot.value = element);

/** The place at the right of the page's bar that `BarStatus` fills. */
export function BarStatusSlot(): JSX.Element {
  return <div ref={setSlot} class="bar-status" />;
}

/** Render this anywhere in a view: its children show at the right of the bar, and can use the view's contexts. */
export function BarStatus({ children }: { readonly children: ComponentChildren }): JSX.Element | null {
  return slot.value && createPortal(children, slot.value);
}
