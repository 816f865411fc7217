import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { NodePath } from "../../../../src/protocol/studio.ts";
import { LiveTree } from "../components/value-tree.tsx";
import type { Workshop } from "../state/workshop.ts";
import { KeptVariables } from "./kept-variables.tsx";

/** Shows the selected entity or, with none, each mod's `state`, its kept variables and the timers that have no owner. */
export function createInspector({ selection }: Workshop): ComponentType {
  const openInState = signal<readonly NodePath[]>([]);
  const openInKept = signal<readonly NodePath[]>([]);
  const openInTimers = signal<readonly NodePath[]>([]);
  const openInEntity = signal<readonly NodePath[]>(["data", "memory", "scripts", "timers", "statuses"]);
  return function Inspector() {
    const entity = selection.entity.value;
    return entity === undefined ? (
      <div class="inspector">
        <h3 class="caption">State</h3>
        <LiveTree opened={openInState} root={{ state: true }} empty="No mod is loaded." />
        <KeptVariables opened={openInKept} />
        <h3 class="caption">Timers with no owner</h3>
        <LiveTree opened={openInTimers} root={{ timers: true }} empty="None is pending." />
      </div>
    ) : (
      <LiveTree opened={openInEntity} root={{ entity }} empty="It is not in the world on this turn." />
    );
  };
}
