import type { KeptVariable } from "../../lua/contract.ts";
import { BUDGETS } from "../../lua/limits.ts";
import type { Evaluation } from "../../lua/debugging/contract.ts";
import type { Snippet, WorkshopStep } from "../../protocol/studio.ts";
import { apply, type Happened, takeHappened } from "../../runtime/apply.ts";
import type { Replayer } from "../../runtime/replayer.ts";
import type { Run } from "../../runtime/run.ts";
import { obey } from "../../sim/actions/commands.ts";
import { summonAction } from "../../sim/actions/summon.ts";
import { lookAround } from "../../sim/space/senses.ts";
import { idleCommand } from "../../sim/time/idle.ts";
import { tryDialogue } from "./dialogue-trial.ts";

export type StudioReplayer = Replayer<WorkshopStep>;

export const NOT_KEPT = "That variable is already as it was loaded.";

/** `apply`, for the Workshop's own commands too. */
export function applyInWorkshop(run: Run, step: WorkshopStep): Happened {
  switch (step.type) {
    case "lua":
      return takeHappened(run, { refusal: runSnippet(run, step).error });
    case "summon":
      return takeHappened(run, obey(run.world, summonAction(step.monster)));
    case "dialogue":
      return takeHappened(run, { refusal: tryDialogue(run.world, step.dialogue, step.node) });
    case "reset": {
      const variable = keptVariable(run, step.variable);
      variable?.reset();
      return takeHappened(run, variable ? {} : { refusal: NOT_KEPT });
    }
    case "idle":
      return apply(run, idleCommand(run.world) ?? { type: "move", dx: 0, dy: 0 });
    default:
      return apply(run, step);
  }
}

export function keptVariable({ session }: Run, key: string): KeptVariable | undefined {
  return session.sandbox.keptVariables().find((variable) => variable.key === key);
}

export function runSnippet(run: Run, { mod, source, self }: Snippet): Evaluation {
  const { session, world } = run;
  world.scripts.renewBudget();
  const bindings = snippetBindings(run, self);
  const evaluation = session.sandbox.debugTools.evaluate({ source, mod, bindings, budget: BUDGETS.hook, looks: false });
  world.consequences.drain();
  world.players.forEach(lookAround);
  return evaluation;
}

export function snippetBindings({ world }: Run, self: number | undefined): Map<string, object | undefined> {
  const player = world.players[0]?.entity;
  return new Map<string, object | undefined>([
    ["player", player],
    ["level", player?.level],
    ["self", self === undefined ? undefined : world.entities.get(self)],
  ]);
}
