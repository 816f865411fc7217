import { getNodeValue } from "jsonc-parser";
import { glyphsOf, isOneCell } from "../../protocol/glyphs.ts";
import { exactJsonText } from "../../protocol/json-text.ts";
import { errorOn, hasErrors, type LineProblem, type Origin } from "../../protocol/problem.ts";
import type { Json, Schemas } from "../../protocol/schema.ts";
import type { Stage, StageEntry } from "../../protocol/stage.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { type JsonTree, type Member, parseJsonTree, scalarOf } from "../text/json-tree.ts";
import { quote } from "../text/wording.ts";

export const STAGE_LIMITS = { side: 80, characters: 262_144 } as const;

export const STAGE_KEYS: Schemas = {
  rows: { type: "list", of: { type: "string" }, doc: "The drawing, with @ for the player. A space is wall." },
  legend: {
    type: "map",
    of: { type: "any" },
    doc: "For each further character, an id, or an object of an id, a terrain and values.",
  },
};
const KEYS = Object.keys(STAGE_KEYS);

export function isStagePath(path: string): boolean {
  return /^stages\/.+\.json$/i.test(path);
}

/** Reads `stages/NAME.json`. Its ids and values are checked when a game starts on it. */
export function parseStage(text: string, file: Omit<Origin, "line">): { stage?: Stage; problems: LineProblem[] } {
  if (text.length > STAGE_LIMITS.characters) {
    return { problems: [errorOn(1, `a stage may have at most ${STAGE_LIMITS.characters} characters.`)] };
  }
  const tree = parseJsonTree(text);
  const { root, problems } = tree;
  const members = tree.members(root);
  for (const { key, line } of members.values()) {
    if (!KEYS.includes(key)) tree.error(line, `unknown key ${quote(key)}.${didYouMean(key, KEYS)}`);
  }
  const [drawn, legend] = [members.get("rows"), members.get("legend")];
  if (drawn === undefined && problems.length === 0) tree.error(1, 'a stage needs "rows", as in { "rows": ["#@.#"] }.');
  const rows = drawn && readRows(tree, drawn);
  if (legend && legend.node.type !== "object") tree.error(legend.line, '"legend" must be an object.');
  const entries = [...tree.members(legend?.node).values()];
  const meanings = entries.map((entry) => [entry.key, readEntry(tree, entry)] as const);
  if (drawn === undefined || rows === undefined || hasErrors(problems)) return { problems };
  const lines = Object.fromEntries(entries.map(({ key, line }) => [key, line]));
  const written = { origin: { ...file, line: drawn.line }, lines };
  return { stage: { rows, legend: Object.fromEntries(meanings), written }, problems };
}

export function writeStage({ rows, legend }: Stage): string {
  const entries = Object.entries(legend).map(([character, { id, terrain, values }]) => {
    const fields = Object.entries({ id, terrain, ...values }).filter(([, value]) => value !== undefined);
    return `${JSON.stringify(character)}: { ${fields.map(([key, value]) => `${JSON.stringify(key)}: ${exactJsonText(value)}`).join(", ")} }`;
  });
  const block = (lines: readonly string[]): string => lines.map((line) => `\n    ${line}`).join(",");
  return `{\n  "rows": [${block(rows.map((row) => JSON.stringify(row)))}\n  ],\n  "legend": {${block(entries)}\n  }\n}\n`;
}

function readRows(tree: JsonTree, { node, line }: Member): string[] | undefined {
  const given = node.type === "array" ? (node.children ?? []).map(scalarOf) : [];
  const rows = given.filter((row) => typeof row === "string");
  if (rows.length === 0 || rows.length < given.length) return tree.error(line, '"rows" must be a list of strings.');
  const { side } = STAGE_LIMITS;
  if (rows.length > side || rows.some((row) => glyphsOf(row).length > side)) {
    return tree.error(line, `a stage may be at most ${side} cells wide and high.`);
  }
  if (!rows.some((row) => row.includes("@"))) return tree.error(line, 'the rows need an "@" for the player.');
  // As in a scenario, a space is wall.
  return rows.map((row) => row.replace(/\s/g, "#") || "#");
}

function readEntry(tree: JsonTree, { key, node, line }: Member): StageEntry {
  if (!isOneCell(key) || /\s/.test(key)) tree.error(line, `${quote(key)} in the legend must be one character.`);
  const short = scalarOf(node);
  if (typeof short === "string") return { id: short };
  if (node.type !== "object")
    tree.error(line, `${quote(key)} must be an id, or an object such as { "id": "base:kobold" }.`);
  const given = [...tree.members(node)].map(([name, member]) => [name, getNodeValue(member.node) as Json] as const);
  const { id, terrain, ...values } = Object.fromEntries(given);
  const text = (value: Json | undefined, name: string): string | undefined =>
    typeof value === "string" || value === undefined
      ? value
      : tree.error(line, `"${name}" must be an id in double quotes.`);
  return { id: text(id, "id"), terrain: text(terrain, "terrain"), values };
}
