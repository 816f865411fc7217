import type { JSX } from "preact";
import { formatOrigin, type Origin } from "../../../../src/protocol/problem.ts";
import { useWorkshop } from "../state/context.ts";

export function OriginLink({ origin }: { readonly origin: Origin }): JSX.Element {
  const { origins } = useWorkshop();
  if (!origins.fileOf(origin)) return <span class="origin">{formatOrigin(origin)}</span>;
  const go = (event: Event): void => {
    event.stopPropagation();
    origins.goTo(origin);
  };
  return (
    <button type="button" class="origin" onClick={go}>
      {formatOrigin(origin)}
    </button>
  );
}
