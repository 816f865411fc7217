import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { NodePath } from "../../../../src/protocol/studio.ts";
import { LiveTree } from "../components/value-tree.tsx";
import type { Workshop } from "../state/workshop.ts";

/** Shows the selected entity or, with none, each mod's `state`. */
export function createInspector({ selection }: Workshop): ComponentType {
  const openInState = signal<readonly NodePath[]>([]);
  const openInEntity = signal<readonly NodePath[]>(["data", "memory", "statuses"]);
  return function Inspector() {
    const entity = selection.entity.value;
    return entity === undefined ? (
      <LiveTree opened={openInState} root={{ state: true }} empty="No mod is loaded." />
    ) : (
      <LiveTree opened={openInEntity} root={{ entity }} empty="It is not in the world on this turn." />
    );
  };
}
