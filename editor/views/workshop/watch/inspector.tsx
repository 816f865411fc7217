import type { JSX } from "preact";
import { selected } from "./selection.ts";
import { LiveTree } from "../components/value-tree.tsx";

/** The selected entity or, with none, each mod's `state`. */
export function Inspector(): JSX.Element {
  const entity = selected.value;
  return entity === undefined ? (
    <LiveTree topic="state" root={{ state: true }} empty="No mod is loaded." />
  ) : (
    <LiveTree topic="entity" root={{ entity }} empty="It is not in the world on this turn." />
  );
}
