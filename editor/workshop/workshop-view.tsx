import type { JSX } from "preact";

export function WorkshopView(): JSX.Element {
  return <section aria-label="Workshop" />;
}
