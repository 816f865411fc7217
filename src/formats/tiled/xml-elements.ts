import { XMLParser, XMLValidator } from "fast-xml-parser";
import { lineFinder } from "../text/line-finder.ts";
import { printable } from "../text/wording.ts";
import { type Element, TiledMistake } from "./element.ts";

const DEEPEST = 64;
const [ATTRIBUTES, TEXT] = [":@", "#text"];

/** The root element of a text. */
export function readXml(file: string, text: string): Element {
  const lineAt = lineFinder(text);
  const refuse = (line: number, message: string): TiledMistake => new TiledMistake({ file, line }, message);
  // An entity can stand for many others, so a few lines would fill the memory.
  const entity = text.indexOf("<!ENTITY");
  if (entity >= 0) throw refuse(lineAt(entity), "Tiled declares no XML entities, and none is read. Remove this one.");
  // oxlint-disable-next-line typescript/no-deprecated -- The parser itself takes broken XML, and names no line.
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { code, line, msg } = verdict.err;
    // It reports unclosed elements on line 1.
    if (code === "InvalidXml" && msg.startsWith("Invalid '["))
      throw refuse(lineAt(text.trimEnd().length), "the file is cut short. Copy or save it again.");
    throw refuse(line, `not valid XML: ${printable(msg)}`);
  }

  const metadata = XMLParser.getMetaDataSymbol().valueOf();
  function elementsOf(nodes: unknown): Element[] {
    return listOf(nodes).flatMap((node) => {
      const tag = Object.keys(node).find((key) => key !== ATTRIBUTES);
      if (tag === undefined || tag === TEXT) return [];
      const attributes = new Map<string, string>();
      for (const [name, value] of Object.entries(recordOf(node[ATTRIBUTES]))) attributes.set(name, String(value));
      const line = lineAt(Number(recordOf(node[metadata])["startIndex"] ?? 0));
      const pieces = listOf(node[tag]).map((inner) => (typeof inner[TEXT] === "string" ? inner[TEXT] : ""));
      return { file, line, tag, attributes, children: elementsOf(node[tag]), text: pieces.join("") };
    });
  }

  const [root] = elementsOf(parse(text, (message) => refuse(1, `not valid XML: ${printable(message)}`)));
  if (root === undefined) throw refuse(1, "not valid XML: it has no element.");
  return root;
}

function parse(text: string, refuse: (message: string) => TiledMistake): unknown {
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    jPath: false,
    maxNestedTags: DEEPEST,
    // This is what decodes `&#10;`.
    htmlEntities: true,
  });
  try {
    return parser.parse(text);
  } catch (error) {
    throw refuse(error instanceof Error ? error.message : String(error));
  }
}

type Node = Readonly<Record<string | symbol, unknown>>;

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null;
}

function recordOf(value: unknown): Node {
  return isNode(value) ? value : {};
}

function listOf(value: unknown): Node[] {
  return Array.isArray(value) ? value.filter(isNode) : [];
}
