import { own } from "../../schema/given.ts";
import { engineField } from "../../schema/namesakes.ts";
import { summon } from "../../sim/actions/summon.ts";
import { startDialogue } from "../../sim/dialogue/conversation.ts";
import type { Entity } from "../../sim/entity.ts";
import { DIALOGUE, noSuchNode } from "../../sim/kinds/dialogue.ts";
import { type Greeting, MONSTER } from "../../sim/kinds/monster.ts";
import { around } from "../../sim/space/queries.ts";
import type { World } from "../../sim/world.ts";

/** Starts a dialogue at any node, in place of those that the player has. Gives the reason if it cannot. */
export function tryDialogue(world: World, id: string, node: string | undefined): string | undefined {
  const [player, dialogue] = [world.players[0], world.content.find(DIALOGUE, id)];
  if (player?.outcome !== "playing") return "The game is over.";
  if (dialogue === undefined) return `There is no dialogue "${id}".`;
  if (node !== undefined && own(dialogue.fields.nodes, node) === undefined)
    return `Cannot start: ${noSuchNode(dialogue, node)}`;
  world.scripts.renewBudget();
  const speaker = speakerOf(world, player.entity, id);
  player.conversations = [];
  startDialogue(world, player, { dialogue: id, speaker, node });
  world.consequences.drain();
  return undefined;
}

/** The nearest monster that has the dialogue, or else a new one, since its functions will expect a speaker. */
function speakerOf(world: World, player: Entity, id: string): Entity | undefined {
  const speaks = ({ fields }: { readonly fields: Greeting & Pick<Entity["fields"], "name"> }): boolean =>
    engineField(fields, "dialogue") === id;
  const near = around(player, { kind: "monster", unseen: true }).found.find(speaks);
  const definition = world.content.all(MONSTER).find(speaks);
  return near ?? (definition && summon(world, player, definition.id));
}
