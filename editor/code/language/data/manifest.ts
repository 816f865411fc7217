import type { JSONPath, Node } from "jsonc-parser";
import { fileKind } from "../../../../src/formats/mod/file-kinds.ts";
import { MANIFEST_KEYS, NOTES, parseManifest, RELATIONS } from "../../../../src/formats/mod/manifest.ts";
import { readManifest } from "../../../../src/formats/mod/mod-source.ts";
import { settingKeys } from "../../../../src/formats/mod/settings.ts";
import type { Manifest } from "../../../../src/protocol/mods.ts";
import type { Schemas } from "../../../../src/protocol/schema.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import type { Knowledge } from "../cursor.ts";
import { readColour } from "./colours.ts";
import type { Format, Offer } from "./format.ts";
import { BOOLEANS, insideQuotes, jsonPlaceAt, type KeyOffer, keyOffers, membersOf, nodeAt, treeOf } from "./json.ts";
import { wordOffers } from "./offers.ts";

const NOTE_KEYS: Schemas = Object.fromEntries(
  NOTES.map((key) => [key, { type: "string", doc: "For people and other tools. Tallow does not read it." }]),
);

export const MANIFEST: Format = {
  placeAt: (known, source, offset) => jsonPlaceAt({ keysAt, valuesAt }, known, source, offset),
  problems: (source) => parseManifest(source).problems,
  colours,
};

function keysAt(known: Knowledge, path: JSONPath, root: Node | undefined): KeyOffer[] {
  if (path.length === 0) return keyOffers({ ...MANIFEST_KEYS, ...NOTE_KEYS });
  if (path.length === 2 && path[0] === "settings") return keyOffers(settingKeys(typeOf(nodeAt(root, path))));
  if (path.length > 1 || !isRelation(path)) return [];
  return otherMods(known).map(({ id, version, title, description }) => ({
    label: id,
    kind: "namespace",
    detail: `${title} ${version}`,
    description: { heading: `mod "${id}" ${version}`, doc: description },
    value: path[0] === "conflicts" ? '"*"' : `"^${version}"`,
  }));
}

function valuesAt(known: Knowledge, path: JSONPath, root: Node | undefined): Offer[] {
  if (path.length === 2 && isRelation(path)) {
    const mod = otherMods(known).find(({ id }) => id === path[1]);
    return wordOffers([...(mod ? [`^${mod.version}`] : []), "*"]);
  }
  if (path.length === 2 && path[0] === "files") return fileOffers(known);
  if (path.length !== 3 || path[0] !== "settings") return [];
  const setting = nodeAt(root, path.slice(0, 2));
  const schema = settingKeys(typeOf(setting))[String(path[2])];
  if (schema?.type === "choice") return wordOffers(schema.choices);
  if (path[2] !== "default") return [];
  const choices = nodeAt(setting, ["choices"])?.children ?? [];
  return typeOf(setting) === "boolean" ? BOOLEANS : wordOffers(choices.map(({ value }) => String(value)));
}

/** The mod's files that are carried only if they are listed, and the folders that hold them. */
function fileOffers({ edited }: Knowledge): Offer[] {
  const paths = [...(edited?.filesOf(edited.mod)?.keys() ?? [])].sort();
  const files = paths.filter((path) => ["unknown", "product"].includes(fileKind(path)));
  const folders = files
    .filter((path) => fileKind(path) === "unknown")
    .flatMap((path) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)));
  return [...new Set(folders), ...files].map((label) => {
    const what = label.endsWith("/") ? "The files in this folder go" : "This file goes";
    const doc = `${what} into the mod's zips, pages, links and saves.`;
    return { label, kind: "keyword", description: { heading: label, doc } };
  });
}

function isRelation([key]: JSONPath): boolean {
  return RELATIONS.some((relation) => relation === key);
}

function typeOf(setting: Node | undefined): unknown {
  return nodeAt(setting, ["type"])?.value;
}

/** Not only those that are loaded, since a mod is loaded by depending on it. */
function otherMods({ edited }: Knowledge): Manifest[] {
  const others = (edited?.available ?? []).filter(({ name }) => name !== edited?.mod);
  const manifests = others.flatMap((mod) => readManifest(mod).manifest ?? []);
  return manifests.filter(({ id }, index) => manifests.findIndex((other) => other.id === id) === index);
}

function colours(source: string): Span[] {
  return membersOf(nodeAt(treeOf(source), ["settings"])).flatMap(([, setting]) => {
    const given = typeOf(setting) === "colour" ? nodeAt(setting, ["default"]) : undefined;
    return given?.type === "string" && readColour(String(given.value)) ? insideQuotes(given) : [];
  });
}
