import type { Values } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { nameOf, narrate } from "../../sim/messages.ts";
import type { WrittenGame } from "./written-game.ts";

const HARM_COLOUR = "#e08070";

/** A side panel with the player's health and belongings. */
export function addHealthPanel(game: WrittenGame): void {
  const hasOwn = game.all("panel").some(({ given, origin }) => {
    const source = game.session.sources.get(origin.mod)?.get(origin.file) ?? "";
    return (given.named.get("place") ?? "side") === "side" && /\.hp\b/.test(source);
  });
  if (!(game.wants("health") ?? !hasOwn)) return;
  const draw = game.hook("health panel", ([player]) => {
    const { hp, fields, contents } = player as Entity;
    const items = [...contents].map((item) => ({
      text: nameOf(item, true),
      glyph: item.fields.glyph,
      colour: item.fields.colour,
    }));
    const health = { type: "bar", label: "Health", value: hp, max: fields.max_hp };
    return items.length === 0 ? [health] : [health, { type: "list", items }];
  });
  game.define("panel", "health", { draw });
}

/** A line in the log for each melee blow and each death, unless a handler has just given one. */
export function addMessages(game: WrittenGame): void {
  // `hurt` comes after `hit`, too late to tell whether its handler has a line of its own.
  if (!(game.wants("messages") ?? !game.handles("hurt"))) return;
  const { session } = game;
  const tell = (from: string, event: string, say: (values: Values) => void): void => {
    // It is set and read within one action, so no save needs it.
    let lastMessage = 0;
    game.on(from, "first", () => (lastMessage = session.world.serial.message));
    game.on(event, "last", (values) => {
      if (session.world.serial.message === lastMessage) say(values);
    });
  };
  tell("attack", "hit", ({ attacker, target, damage }) => {
    const other = target as Entity;
    const text = `{The} {hits|hit} {other} for ${String(damage)}.`;
    narrate(session.world, attacker as Entity, text, { other, colour: other.player && HARM_COLOUR });
  });
  tell("death", "death", ({ victim }) => narrate(session.world, victim as Entity, "{The} {dies|die}."));
}
