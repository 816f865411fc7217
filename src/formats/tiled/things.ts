import * as z from "zod/mini";
import { LIMITS } from "../../protocol/limits.ts";
import type { DefinitionView } from "../../protocol/mods.ts";
import type { Scalar } from "../../protocol/schema.ts";
import { parseJson } from "../save/container.ts";
import { encodeText } from "../text/text.ts";
import { quote } from "../text/wording.ts";
import type { LegendChoice } from "../vault/vault-legend.ts";
import { nameIn } from "./game.ts";
import { NAMING } from "./meanings.ts";
import type { Site } from "./site.ts";
import type { MapObject } from "./tiled-map.ts";

/** The property `contents`, as an export writes it. */
const CONTENTS = z
  .array(
    z.looseObject({
      id: z.string(),
      count: z.optional(z.int().check(z.gte(1), z.lte(LIMITS.stack))),
      unlocks: z.optional(z.string()),
    }),
  )
  .check(z.maxLength(1000));
/** In a legend these are clauses, and no fields. */
const CLAUSES = /^(?:terrain|random|key|mark|hidden|anchor|weight|lock)$/;

/** Puts a monster or an item on the level, with those of its properties that are fields. Gives the names of the rest. */
export function placeThing(site: Site, object: MapObject, definition: DefinitionView): string[] {
  const { kind, id } = definition;
  const fields: Record<string, Scalar> = {};
  let spec: LegendChoice = kind === "monster" ? { monster: id } : { item: id };
  const unused: string[] = [];
  // An exported tile has the name of some thing that it was drawn for.
  const inherited = [...(object.tile?.properties ?? [])].filter(([name]) => name !== "name");
  for (const [name, text] of new Map([...inherited, ...object.properties])) {
    const field = name.toLowerCase();
    const value = CLAUSES.test(field) ? undefined : site.game.valueOf(kind, field, text);
    const isNaming = NAMING.test(name) && site.game.find(kind === "monster" ? "monster" : "item", text) === definition;
    if (isNaming) continue;
    if (field === "contents") spec = { ...spec, ...contentsOf(site, object, text, kind) };
    else if (field === "lock" && kind === "item" && text !== "") spec = { ...spec, lock: text };
    else if (value === undefined) unused.push(name);
    else fields[field] = value;
  }
  // With an `id` to say what it is, the name is what it is called.
  const isRenamed = object.name !== "" && object.name !== (fields["name"] ?? nameIn(definition));
  if (isRenamed && (object.properties.has("id") || object.tile?.properties.has("id"))) fields["name"] = object.name;
  if (Object.keys(fields).length > 0) spec = { ...spec, fields };

  const cell = site.settle(object, (it) => !site.isFull && site.walls[it] === 0 && hasRoom(site.specAt(it), spec));
  if (cell === undefined) site.skip(object, "there is no room for it where it stands.");
  else site.add(cell, spec);
  return unused;
}

/** A cell holds a monster and an item, but a legend's fields, contents and lock could then be only the monster's. */
function hasRoom(there: LegendChoice, thing: LegendChoice): boolean {
  const hasExtras = ({ fields, contents }: LegendChoice): boolean => (fields ?? contents) !== undefined;
  if (thing.monster !== undefined) return there.monster === undefined && there.mark !== "entry" && !hasExtras(there);
  return there.item === undefined && there.lock === undefined && (there.monster === undefined || !hasExtras(thing));
}

function contentsOf(site: Site, object: MapObject, text: string, kind: string): LegendChoice {
  const listed = text.trimStart().startsWith("[")
    ? parseJson(encodeText(text))
    : text.split(text.includes(",") ? "," : /\s+/).flatMap((id) => (id.trim() === "" ? [] : { id: id.trim() }));
  const { data } = CONTENTS.safeParse(listed);
  if (data === undefined) site.skip(object, 'its "contents" is no list of items.');
  const [contents, counts] = [new Array<string>(), new Array<number>()];
  let key: string | undefined;
  for (const { id, count = 1, unlocks, ...rest } of data ?? []) {
    const item = site.game.find("item", id);
    if (item === undefined) site.skip(object, `it holds ${quote(id)}, which is no item of the game's.`);
    else if (unlocks !== undefined && key === undefined) key = unlocks;
    else {
      contents.push(item.id);
      counts.push(count);
    }
    if (item && (Object.keys(rest).length > 0 || (unlocks !== undefined && (unlocks !== key || kind !== "monster"))))
      site.skip(object, `it holds ${quote(id)} with values that a vault cannot give to what is inside a thing.`);
  }
  return {
    ...(contents.length > 0 && { contents }),
    ...(counts.some((count) => count > 1) && { counts }),
    ...(key !== undefined && { key }),
  };
}
