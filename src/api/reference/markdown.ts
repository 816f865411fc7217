import Slugger from "github-slugger";
import type {
  ApiDeclarations,
  ClassDeclaration,
  EventDeclaration,
  FunctionDeclaration,
  KindDeclaration,
  PropertyDeclaration,
} from "../../protocol/declarations.ts";
import { type Flow, type NamedRecord, namedRecords } from "../../protocol/named-records.ts";
import type { Schema, Schemas } from "../../protocol/schema.ts";
import type { PublicModule } from "../modules/public-modules.ts";
import { resultType } from "./annotations.ts";
import { describe, oneLine } from "./description.ts";
import { luaType, mayBeNil } from "./lua-type.ts";
import { SCHEMA_RECORD } from "./schema-record.ts";

interface Section {
  readonly title: string;
  readonly blocks: readonly string[];
}

interface Chapter {
  readonly title: string;
  readonly sections: readonly Section[];
}

/** The whole API as one Markdown page, with the modules that a mod offers. */
export function markdownReference(api: ApiDeclarations, modules: readonly PublicModule[] = []): string {
  const chapters: Chapter[] = [
    { title: "Functions and values", sections: globalSections(api) },
    { title: "Kinds", sections: api.kinds.map(kindSection) },
    { title: "Objects", sections: api.classes.map(classSection) },
    { title: "Events", sections: api.events.map(eventSection) },
    { title: "Records", sections: [SCHEMA_RECORD, ...namedRecords(api)].map(recordSection) },
    ...(modules.length > 0 ? [{ title: "Modules", sections: modules.map(moduleSection) }] : []),
  ];
  const blocks = [
    "# API reference",
    "Generated from the API's declarations by `npm run generate`. A name that ends in `?` may be left out, or be nil.",
    contents(chapters),
    ...chapters.flatMap(({ title, sections }) => [
      `## ${title}`,
      ...sections.flatMap((section) => [`### ${section.title}`, ...section.blocks]),
    ]),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

function contents(chapters: readonly Chapter[]): string {
  const slugger = new Slugger();
  const link = ({ title }: { title: string }): string => `[${title}](#${slugger.slug(title)})`;
  return chapters.map((chapter) => `- **${link(chapter)}**: ${chapter.sections.map(link).join(", ")}`).join("\n");
}

function globalSections({ namespaces, functions, values }: ApiDeclarations): Section[] {
  const within = (namespace: string): string[] =>
    functions
      .filter(({ name }) => name.slice(0, Math.max(0, name.indexOf("."))) === namespace)
      .flatMap((each) => functionBlocks(each));
  return [
    { title: "Globals", blocks: [propertyTable("Value", values), ...within("")] },
    ...namespaces.map(({ name, doc }) => ({ title: name, blocks: [prose(doc), ...within(name)] })),
  ];
}

function kindSection({ name, doc, example, entity, fields }: KindDeclaration): Section {
  const use = `Made by \`define.${name}\` and changed by \`patch.${name}\`.${entity ? " It can be spawned." : ""}`;
  return { title: name, blocks: [`${prose(doc)} ${use}`, code(example), fieldTable("Field", fields, "given")] };
}

function classSection({ name, doc, properties, methods, alsoHas }: ClassDeclaration): Section {
  const source = alsoHas === "event fields" ? "[event](#events)" : "[kind](#kinds)";
  return {
    title: name,
    blocks: [
      `${prose(doc)}${alsoHas ? ` It also has the fields of its ${source}.` : ""}`,
      propertyTable("Property", properties),
      ...methods.flatMap((method) => functionBlocks(method, `${name}:`)),
    ],
  };
}

function eventSection({ name, doc, cancellable, fields }: EventDeclaration): Section {
  const summary = `${prose(doc)}${cancellable ? " A handler can cancel it." : ""}`;
  return { title: name, blocks: [summary, fieldTable("Field", fields, "got")] };
}

function recordSection({ name, fields, flow }: NamedRecord): Section {
  return { title: name, blocks: [fieldTable("Field", fields, flow)] };
}

function moduleSection({ name, local, doc, functions, definitionOf }: PublicModule): Section {
  const use = code(`local ${local} = require("${name}")`);
  // A mod's class has no section of its own, so its fields are listed wherever it is taken.
  const spelledOut = (schema: Schema): Schema => {
    const meant = schema.type === "table" && schema.class !== undefined ? definitionOf(schema.class) : undefined;
    return meant?.type === "record" ? { ...schema, type: "record", fields: meant.fields } : schema;
  };
  const blocks = functions.flatMap((each) => {
    const params = Object.entries(each.params).map(([param, schema]) => [param, spelledOut(schema)] as const);
    return functionBlocks({ ...each, params: Object.fromEntries(params) });
  });
  return { title: name, blocks: [prose(doc), use, ...blocks] };
}

function functionBlocks({ name, doc, example, params, returns }: FunctionDeclaration, owner = ""): string[] {
  const results = returns.map((schema, index) => {
    const verb = index === 0 ? "Returns" : "Then";
    return `${verb} \`${resultType(schema)}\`. ${prose(schema.doc ?? "")}`.trimEnd();
  });
  return [
    `#### \`${owner}${name}(${Object.keys(params).join(", ")})\``,
    prose(doc),
    fieldTable("Parameter", params, "given"),
    results.join(" "),
    code(example),
  ];
}

function propertyTable(heading: string, properties: readonly PropertyDeclaration[]): string {
  const fields = properties.map(
    ({ name, doc, schema, writable }) => [name, { ...schema, doc: writable ? `${doc} Writable.` : doc }] as const,
  );
  return fieldTable(heading, Object.fromEntries(fields), "got");
}

function fieldTable(heading: string, fields: Schemas, flow: Flow): string {
  const rows = fieldRows(fields, flow, "").map((cells) => cells.map((cell) => cell.replaceAll("|", "\\|")));
  if (rows.length === 0) return "";
  return [[heading, "Type", "Meaning"], ["---", "---", "---"], ...rows]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

/** A record with no name has no section of its own, so its fields follow it. */
function fieldRows(fields: Schemas, flow: Flow, prefix: string): string[][] {
  return Object.entries(fields).flatMap(([name, schema]) => {
    const isList = schema.type === "list";
    const member = isList ? schema.of : schema;
    const inner = member.type === "record" && member.name === undefined ? member.fields : undefined;
    const brackets = isList ? "[]" : "";
    const type = inner ? `table${brackets}` : luaType(schema, flow);
    return [
      [`\`${prefix}${name}${mayBeNil(schema, flow) ? "?" : ""}\``, `\`${type}\``, prose(describe(schema))],
      ...fieldRows(inner ?? {}, flow, `${prefix}${name}${brackets}.`),
    ];
  });
}

/** Outside code spans, `<` would start HTML. */
function prose(text: string): string {
  return oneLine(text).replace(/`[^`]*`|</g, (match) => (match === "<" ? "&lt;" : match));
}

function code(example: string): string {
  return example === "" ? "" : `\`\`\`lua\n${example}\n\`\`\``;
}
