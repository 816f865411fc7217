import type { ApiDeclarations, KindDeclaration } from "../../../src/protocol/declarations.ts";
import { mayBeLeftOut, type Schema } from "../../../src/protocol/schema.ts";

export interface Snippet {
  readonly label: string;
  readonly detail: string;
  readonly snippet: string;
}

const STATEMENTS: readonly Snippet[] = [
  {
    label: "for ipairs",
    detail: "each item of a list",
    snippet: "for _, ${1:item} in ipairs(${2:list}) do\n\t$0\nend",
  },
  {
    label: "for pairs",
    detail: "each key of a table",
    snippet: "for ${1:key}, ${2:value} in pairs(${3:table}) do\n\t$0\nend",
  },
  { label: "for count", detail: "from 1 to a number", snippet: "for ${1:index} = 1, ${2:count} do\n\t$0\nend" },
  { label: "if then", detail: "a condition", snippet: "if ${1:condition} then\n\t$0\nend" },
  { label: "local function", detail: "a function", snippet: "local function ${1:name}($2)\n\t$0\nend" },
  { label: "on event", detail: "a handler", snippet: 'on("${1:death}", function(event)\n\t$0\nend)' },
  {
    label: "new script",
    detail: "a behaviour that runs over many goes",
    snippet:
      'define.behaviour("${1:name}", {\n\tscript = function(self, params, memory)\n\t\tperform(${2:act.wait()})$0\n\tend,\n})',
  },
  {
    label: "test scenario",
    detail: "a test on a drawn level",
    snippet:
      'test("${1:what should hold}", function()\n\tlocal scene = scenario("@...m", { m = "${2:monster}" })\n\tscene:wait(1)\n\tassert($0)\nend)',
  },
];

export const LUA_NAME = /^[A-Za-z_]\w*$/;

/** Whole statements, and a definition of each kind with the fields that it must have. */
export function snippetsFor({ kinds }: ApiDeclarations): Snippet[] {
  return [...STATEMENTS, ...kinds.filter(({ name }) => LUA_NAME.test(name)).map(definitionOf)];
}

function definitionOf({ name, fields }: KindDeclaration): Snippet {
  const all = Object.entries(fields).filter(([key]) => LUA_NAME.test(key));
  const needed = all.filter(([, schema]) => !mayBeLeftOut(schema));
  // A kind that needs nothing, such as a behaviour, is mostly its first hook.
  const wanted = needed.length > 0 ? needed : all.filter(([, { type }]) => type === "function").slice(0, 1);
  const lines = wanted.map(([key, schema], index) => `\t${key} = ${blankFor(schema, index + 2)},\n`);
  return {
    label: `new ${name}`,
    detail: `define.${name}`,
    snippet: `define.${name}("\${1:name}", {\n${lines.join("") || "\t$0\n"}})`,
  };
}

function blankFor(schema: Schema, stop: number): string {
  if (schema.type === "function") {
    const params = Object.keys(schema.params ?? {}).filter((name) => LUA_NAME.test(name));
    return `function(${params.join(", ")})\n\t\t$${stop}\n\tend`;
  }
  return ["string", "glyph", "colour", "id", "choice", "dice"].includes(schema.type) ? `"$${stop}"` : `$${stop}`;
}
