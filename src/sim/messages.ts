import { withArticle } from "../protocol/article.ts";
import type { Point } from "../protocol/command.ts";
import type { Effect } from "../protocol/frame.ts";
import { pluralName } from "../schema/naming.ts";
import type { Entity } from "./entity.ts";
import type { Level } from "./level.ts";
import { LIMITS } from "../protocol/limits.ts";
import { countSounds } from "./sounds.ts";
import { canSee, canSeeCell } from "./space/senses.ts";
import type { Player, World } from "./world.ts";

export function logMessage(world: World, player: Player, text: string, colour: string | undefined): void {
  const message = { serial: ++world.serial.message, turn: world.turn, text: text.slice(0, LIMITS.textLength) };
  player.log.push(colour === undefined ? message : Object.assign(message, { colour }));
  if (player.log.length > LIMITS.log) player.log.shift();
}

/** Tells each player who sees the subject or the other party, from that player's point of view. */
export function narrate(
  world: World,
  subject: Entity,
  template: string,
  options: { readonly other?: Entity | undefined; readonly colour?: string | undefined } = {},
): void {
  const { other, colour } = options;
  for (const player of world.players) {
    const reader = player.entity;
    if (!canSee(reader, subject) && !(other !== undefined && canSee(reader, other))) continue;
    const text = filled(template, (word) => {
      const bar = word.indexOf("|");
      if (bar >= 0) return subject === reader ? (word.split("|")[1] ?? "") : word.slice(0, bar);
      const role = word.toLowerCase();
      const named = role === "other" ? other : role === "the" || role === "a" ? subject : undefined;
      if (named === undefined) return `{${word}}`;
      const name = named === reader ? "you" : canSee(reader, named) ? nameOf(named, role === "a") : "something";
      return role === word ? name : capitalised(name);
    });
    logMessage(world, player, text, colour);
  }
}

/** Replaces each `{word}` that has no braces inside it. */
function filled(template: string, meaning: (word: string) => string): string {
  let text = "";
  let done = 0;
  let open = -1;
  for (let at = 0; at < template.length; at++) {
    if (template[at] === "{") open = at;
    if (template[at] !== "}" || open < done) continue;
    text += template.slice(done, open) + meaning(template.slice(open + 1, at));
    done = at + 1;
  }
  return text + template.slice(done);
}

/** "the Kobold", "a Kobold", "3 arrows" or "Grom". */
export function nameOf(entity: Entity, indefinite: boolean): string {
  const { name, proper_name } = entity.fields;
  if (entity.count > 1) return `${indefinite ? "" : "the "}${entity.count} ${pluralName(entity.fields)}`;
  if (proper_name) return name;
  return indefinite ? withArticle(name) : `the ${name}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Shows an animation to each player who sees one of its cells. */
export function showEffect(world: World, level: Level, cells: readonly Point[], effect: Effect): void {
  for (const { entity, effects } of world.players) {
    if (entity.level !== level || effects.length - countSounds(effects) >= LIMITS.effects) continue;
    if (cells.some((cell) => canSeeCell(entity, cell))) effects.push(effect);
  }
}
