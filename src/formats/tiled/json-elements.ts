import type { Node } from "jsonc-parser";
import { parseJsonTree, scalarOf } from "../text/json-tree.ts";
import { type Element, TiledMistake } from "./element.ts";

/** The tag that the members of each list have in XML. */
const LISTS: ReadonlyMap<string, string> = new Map([
  ["tilesets", "tileset"],
  ["tiles", "tile"],
  ["objects", "object"],
]);
const SINGLES = new Set(["tileset", "object", "objectgroup", "tileoffset", "text"]);
const SHAPE_FLAGS = new Set(["ellipse", "capsule", "point"]);
/** The attributes of XML's `image`, and the keys that JSON has for them beside `image`. */
const IMAGE_KEYS = { source: "image", width: "imagewidth", height: "imageheight", trans: "transparentcolor" };

/** A map, a tileset or a template in JSON, as the element with this tag that its XML would have. */
export function readJson(file: string, written: string, rootTag: string): Element {
  // A node for each of a million tiles would take seconds, so a layer's numbers pass as a comment, and are read as CSV.
  const text = written.replace(/("data"\s*:\s*\[)([\d\s,]*)\]/g, "$1/*$2*/]");
  const tree = parseJsonTree(text);

  function make(tag: string, node: Node, rest: Partial<Element> = {}): Element {
    return { file, line: tree.lineAt(node.offset), tag, attributes: new Map(), children: [], text: "", ...rest };
  }

  function scalarsOf(node: Node): Map<string, string> {
    const members = [...tree.members(node).values()].filter((it) => !it.node.children && it.node.type !== "null");
    return new Map(members.map((it) => [it.key, String(scalarOf(it.node))]));
  }

  function elementOf(tag: string, node: Node): Element {
    const members = tree.members(node);
    const attributes = scalarsOf(node);
    const children = [...members.values()].flatMap((it) => childrenFor(it.key, it.node, attributes));
    const [data, chunks] = [members.get("data")?.node, members.get("chunks")?.node];
    if (tag === "tileset") children.push(...oldTiles(members.get("tiles")?.node, members.get("tileproperties")?.node));
    if (tag === "chunk") return make(tag, data ?? node, { attributes, text: data ? dataOf(data) : "" });
    const content = chunks ?? data;
    if (content !== undefined) {
      const parts = chunks?.children?.map((chunk) => elementOf("chunk", chunk)) ?? [];
      const sample = chunks?.children?.[0] ? tree.members(chunks.children[0]).get("data")?.node : data;
      const coding = new Map(attributes).set("encoding", sample?.type === "string" ? "base64" : "csv");
      children.push(make("data", content, { attributes: coding, children: parts, text: data ? dataOf(data) : "" }));
    }
    return make(tag, node, { attributes, children });
  }

  function dataOf(node: Node): string {
    if (node.type === "string") return String(scalarOf(node));
    return text.slice(node.offset, node.offset + node.length).replace(/^\[(?:\/\*)?|(?:\*\/)?\]$/g, "");
  }

  function childrenFor(key: string, node: Node, siblings: ReadonlyMap<string, string>): Element[] {
    const items = node.type === "array" ? (node.children ?? []) : [];
    const listed = LISTS.get(key);
    if (listed !== undefined) return items.map((item) => elementOf(listed, item));
    if (SINGLES.has(key)) return node.type === "object" ? [elementOf(key, node)] : [];
    if (SHAPE_FLAGS.has(key)) return scalarOf(node) === true ? [make(key, node)] : [];
    if (key === "layers") return items.map(layerOf);
    if (key === "properties") return [propertiesOf(node)];
    if (key === "polygon" || key === "polyline") {
      const points = items.map(scalarsOf).map((point) => `${point.get("x")},${point.get("y")}`);
      return [make(key, node, { attributes: new Map([["points", points.join(" ")]]) })];
    }
    if (key !== "image") return [];
    const named = Object.entries(IMAGE_KEYS).map(([name, from]) => [name, siblings.get(from) ?? ""] as const);
    return [make(key, node, { attributes: new Map(named) })];
  }

  function layerOf(node: Node): Element {
    const layer = elementOf("layer", node);
    const type = layer.attributes.get("type") ?? "tilelayer";
    const attributes = new Map([...layer.attributes].filter(([key]) => key !== "type"));
    return { ...layer, tag: type === "tilelayer" ? "layer" : type, attributes };
  }

  /** A list since Tiled 1.2. Before that, and within a class, an object from names to values. */
  function propertiesOf(node: Node): Element {
    const property = (attributes: Map<string, string>, value: Node | undefined): Element =>
      value?.type === "object"
        ? make("property", value, { attributes: attributes.set("type", "class"), children: [propertiesOf(value)] })
        : make("property", value ?? node, { attributes });
    if (node.type === "array") {
      const listed = (node.children ?? []).map((it) => property(scalarsOf(it), tree.members(it).get("value")?.node));
      return make("properties", node, { children: listed });
    }
    const values = scalarsOf(node);
    const children = [...tree.members(node).values()].map(({ key, node: value }) =>
      property(new Map(Object.entries({ name: key, value: values.get(key) ?? "" })), value),
    );
    return make("properties", node, { children });
  }

  /** Before Tiled 1.2, tiles and their properties were two objects, each by the tile's id. */
  function oldTiles(tiles: Node | undefined, properties: Node | undefined): Element[] {
    const [described, given] = [tree.members(tiles), tree.members(properties)];
    return [...new Map([...given, ...described]).values()].map(({ key, node }) => {
      const tile = described.has(key) ? elementOf("tile", node) : make("tile", node);
      const own = given.get(key)?.node;
      const children = [...tile.children, ...(own ? [propertiesOf(own)] : [])];
      return make("tile", node, { attributes: new Map(tile.attributes).set("id", key), children });
    });
  }

  const root = tree.root && elementOf(rootTag, tree.root);
  const [problem] = tree.problems;
  if (root !== undefined && problem === undefined) return root;
  throw new TiledMistake({ file, line: problem?.line ?? 1 }, problem?.message ?? "the file is empty.");
}
