import type { JSX } from "preact";
import { formatOrigin, type Origin } from "../../../../src/protocol/problem.ts";
import { fileOf, goTo } from "../origins.ts";

export function OriginLink({ origin }: { readonly origin: Origin }): JSX.Element {
  if (!fileOf(origin)) return <span class="origin">{formatOrigin(origin)}</span>;
  const go = (event: Event): void => {
    event.stopPropagation();
    goTo(origin);
  };
  return (
    <button type="button" class="origin" onClick={go}>
      {formatOrigin(origin)}
    </button>
  );
}
