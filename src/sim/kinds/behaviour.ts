import { problemAt } from "../../protocol/problem.ts";
import { type Definition, type DefinitionOf, kind } from "../../schema/definition.ts";
import type { Hook } from "../../schema/hook.ts";
import { engineAlias, engineField } from "../../schema/namesakes.ts";
import { defaulted, optional, t } from "../../schema/types.ts";
import { choiceType, entityType, eventType, PARAMS_FIELD, paramsType } from "./handles.ts";

const mind = { self: entityType, params: paramsType, memory: t.table() };
const reaction = t.hook({ ...mind, event: eventType });

const SIGHTING = t.record(
  {
    kind: optional(t.string(), 'Of this kind, such as "item".'),
    tag: optional(t.string(), "With this tag."),
    enemy: optional(t.boolean(), "An enemy, or with false one who is not."),
    within: optional(t.number({ min: 0 }), "At most this many steps away."),
  },
  "Sighting",
);

export const BEHAVIOUR = kind({
  name: "behaviour",
  doc: "One rule of a monster's mind. `memory` is a saved table for this monster and this entry alone.",
  example: `define.behaviour("shy", {
  params = { range = { type = "integer", default = 3, min = 1, max = 20 } },
  think = function(self, params, memory)
    local enemy = self:nearest({ enemy = true, within = params.range })
    if enemy then return act.move_away(enemy) end
  end,
})`,
  fields: {
    ...PARAMS_FIELD,
    needs_flag: optional(t.id("flag"), "A monster without this flag skips the behaviour."),
    needs_field: optional(
      t.string(),
      'So does one in which this field is nil, false or an empty list. "blows.method" looks in each of a list of records.',
    ),
    needs_value: optional(t.string(), "With this, `needs_field` must be this value, or hold it."),
    needs_hurt: defaulted(t.boolean(), false, "It is not asked at full health."),
    needs_in_sight: optional(SIGHTING, "It is asked only while the monster sees such an entity."),
    one_in: optional(
      t.union(t.integer({ min: 1 }), t.string()),
      "It is asked on one go in this many, by chance. Text names a field as `needs_field` does; each number there is one chance.",
    ),
    think: optional(t.hook(mind, choiceType), "Returns an action, or nothing to let the next behaviour decide."),
    script: optional(
      t.hook(mind, choiceType),
      "In place of `think`: runs over many goes, and waits for each with `perform`. It starts again on the go after it ends.",
    ),
    on_wake: optional(reaction, "Runs when the monster has woken, with the `wake` event."),
    on_noise: optional(
      reaction,
      "Runs when the monster has heard a noise, with the `hear` event; also while it sleeps.",
    ),
    on_hurt: optional(reaction, "Runs when the monster has lost health and lives, with the `hurt` event."),
    on_hit: optional(reaction, "Runs when the monster's attack has landed, with the `hit` event."),
    on_kill: optional(reaction, "Runs when the monster has killed, with the `death` event."),
    on_death: optional(reaction, "Runs when the monster dies, with the `death` event."),
  },
  validate(behaviour) {
    const [{ think }, script] = [behaviour.fields, engineField(behaviour.fields, "script")];
    if (think === undefined || script === undefined || layerOf(behaviour, "think") !== layerOf(behaviour, "script"))
      return [];
    return [
      problemAt(
        behaviour.originOf("script"),
        "a behaviour has a think or a script, not both. Make two behaviours of it.",
      ),
    ];
  },
});

function layerOf({ lastChange }: Pick<Definition, "lastChange">, field: string): number {
  let change = lastChange;
  while (change !== undefined && change.field !== field && change.field !== engineAlias(field)) change = change.earlier;
  return change?.layer ?? -1;
}

/** A child or a patch that gives one of `think` and `script` replaces the other. */
export function chooserOf(behaviour: DefinitionOf<typeof BEHAVIOUR>): {
  think?: Hook | undefined;
  script?: Hook | undefined;
} {
  const [{ think }, script] = [behaviour.fields, engineField(behaviour.fields, "script")];
  const isScript =
    think === undefined || (script !== undefined && layerOf(behaviour, "script") > layerOf(behaviour, "think"));
  return { think: isScript ? undefined : think, script: isScript ? script : undefined };
}
