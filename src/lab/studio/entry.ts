import { BUDGETS } from "../../lua/limits.ts";
import type { Evaluation } from "../../lua/debugging/contract.ts";
import type { Command } from "../../protocol/command.ts";
import type { Snippet } from "../../protocol/studio.ts";
import type { Run } from "../../runtime/run.ts";
import { obey, type Reply } from "../../sim/actions/commands.ts";
import { lookAround } from "../../sim/space/senses.ts";
import { idleCommand } from "../../sim/time/idle.ts";

/** What made a step: a command, a turn in which nobody gave one, or a line in the console. */
export type Entry = Command | { readonly type: "idle" } | ({ readonly type: "lua" } & Snippet);

export function perform(run: Run, entry: Entry): Reply {
  if (entry.type === "lua") return { refusal: runSnippet(run, entry).error };
  if (entry.type === "idle") return obey(run.world, idleCommand(run.world) ?? { type: "move", dx: 0, dy: 0 });
  return obey(run.world, entry);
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

/** Runs `look` where the API refuses every change, and draws from no saved stream. */
export function looking<Result>({ session }: Pick<Run, "session">, look: () => Result): Result {
  const { activity } = session;
  session.activity = "looking";
  try {
    return look();
  } finally {
    session.activity = activity;
  }
}
