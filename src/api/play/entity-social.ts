import { Mistake } from "../../protocol/problem.ts";
import type { Outcome } from "../../protocol/frame.ts";
import { toAnswer } from "../../sim/actions/prompts.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { formGroup, joinGroup, leaveGroup } from "../../sim/groups.ts";
import { entityType, groupType } from "../../sim/kinds/handles.ts";
import { COMMAND } from "../../sim/kinds/interface.ts";
import { answerType } from "../../sim/kinds/widgets.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { nameOf, narrate } from "../../sim/messages.ts";
import { setFeud } from "../../sim/space/senses.ts";
import { type ApiMethod, membersOf, optionalRecord } from "../binding/declare.ts";
import { assertGathered } from "./groups.ts";

const { method } = membersOf<Entity>();

function ending(outcome: Outcome, verb: string): ApiMethod<Entity> {
  return method({
    doc: `Ends a player's game as ${outcome}.`,
    example: `world.player:${verb}()`,
    when: "changing",
    run({ player }) {
      if (player === undefined) throw new Mistake(`only a player can ${verb}.`);
      if (player.outcome === "playing") player.outcome = outcome;
    },
  });
}

export const SOCIAL: Readonly<Record<string, ApiMethod<Entity>>> = {
  narrate: method({
    doc: 'Logs a message for each player who sees it. `{the}` is "the Kobold" or "you", `{a}` "a Kobold", `{other}` the other party, and `{hits|hit}` the first word unless it is the reader. A capital in `{The}` gives one.',
    example: `self:narrate("{The} {bites|bite} {other}.", { other = enemy })`,
    when: "changing",
    tells: true,
    params: {
      text: required(t.string(), "The message."),
      options: optionalRecord("Narration", "More about it.", {
        other: optional(entityType, "The other party. Seeing either is enough."),
        colour: optional(t.colour(), "The message's colour."),
      }),
    },
    run(self, { text, options }, { world, sandbox }) {
      sandbox.charge(50 + text.length * world.players.length);
      narrate(world, self, text, options);
    },
  }),
  a_name: method({
    doc: 'Its name for a list or a sentence: "a Kobold", "3 arrows" or "Grom".',
    example: `message("You find " .. item:a_name() .. ".")`,
    returns: t.string(),
    run: (self) => nameOf(self, true),
  }),
  feud: method({
    doc: "Makes two monsters enemies of each other whatever their factions, or ends that.",
    example: `self:feud(event.source)`,
    when: "changing",
    params: {
      other: required(entityType, "The other one."),
      feuding: defaulted(t.boolean(), true, "False makes peace."),
    },
    run(self, { other, feuding }, { sandbox }) {
      if (feuding && Math.max(self.feuds?.size ?? 0, other.feuds?.size ?? 0) >= LIMITS.feuds) {
        throw new Mistake(`a monster can have at most ${LIMITS.feuds} feuds.`);
      }
      sandbox.charge(20, 100);
      if (other.valid) setFeud(self, other, feuding);
    },
  }),
  form_group: method({
    doc: "Makes a new group with it as the only member.",
    example: `local pack = self.group or self:form_group()`,
    when: "changing",
    returns: groupType,
    run: (self, _, { world }) => formGroup(world, self),
  }),
  join: method({
    doc: "Moves it into a group.",
    example: `cub:join(pack)`,
    when: "changing",
    params: { group: required(groupType, "The group.") },
    run(self, { group }, { world }) {
      assertGathered(group);
      if (group.valid) joinGroup(world, self, group);
    },
  }),
  leave_group: method({
    doc: "Takes it out of its group.",
    example: `self:leave_group()`,
    when: "changing",
    run: (self, _, { world }) => leaveGroup(world, self),
  }),
  disturb: method({
    doc: "Stops a player's travel, or a command that repeats. It does nothing to anyone else.",
    example: `world.player:disturb()`,
    when: "changing",
    run({ player }) {
      if (player !== undefined) player.disturbed = true;
    },
  }),
  show: method({
    doc: "Opens a screen for a player once their command is done, as if they had given a command that `opens` it.",
    example: `if defs.find("command", "town:shop") then world.player:show("town:shop") end`,
    when: "changing",
    params: {
      command: required(t.id("command"), "The command. Its `run` is not called."),
      answers: optional(t.list(answerType), "An answer to each of its prompts."),
    },
    run({ player }, { command, answers = [] }, { content }) {
      if (content.get(COMMAND, command).fields.opens === undefined) throw new Mistake(`"${command}" opens no screen.`);
      if (player === undefined) return;
      player.shown = { command, answers: answers.map(toAnswer) };
      player.disturbed = true;
    },
  }),
  win: ending("won", "win"),
  lose: ending("lost", "lose"),
};
