import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** The dialog that the Workshop is showing. */
export const modal = signal<JSX.Element | undefined>(undefined);

export function closeModal(): void {
  modal.value = undefined;
}
