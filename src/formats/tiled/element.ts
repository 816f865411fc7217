import { Mistake } from "../../protocol/problem.ts";
import { lastPart } from "../mod/mod-paths.ts";
import { quote } from "../text/wording.ts";
import { TILED_LIMITS } from "./limits.ts";

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** An element of Tiled's XML. Its JSON is brought into the same shape, so that one reader serves both. */
export interface Element extends Place {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: readonly Element[];
  readonly text: string;
}

/** What keeps a map from being read. */
export class TiledMistake extends Mistake {
  constructor(
    readonly place: Place,
    message: string,
  ) {
    super(message);
  }
}

export function childOf({ children }: Element, wanted: string): Element | undefined {
  return children.find(({ tag }) => tag === wanted);
}

export function childrenOf(element: Element | undefined, wanted: string): Element[] {
  return element?.children.filter(({ tag }) => tag === wanted) ?? [];
}

export function textOf({ attributes }: Element, name: string): string {
  return attributes.get(name) ?? "";
}

/** Far beyond any map, and small enough that sums of them stay exact. */
const LARGEST_NUMBER = 2 ** 32 - 1;

/** With no `usual` value, the attribute is required. */
export function numberOf(element: Element, name: string, usual?: number): number {
  const text = textOf(element, name).trim();
  if (text === "" && usual !== undefined) return usual;
  if (text === "") throw new TiledMistake(element, `the ${element.tag} has no "${name}". Save it again from Tiled.`);
  const value = Number(text);
  if (Math.abs(value) <= LARGEST_NUMBER) return value;
  throw new TiledMistake(element, `the ${element.tag}'s "${name}" is ${quote(text)}, but must be a number.`);
}

export function countOf(element: Element, name: string, usual?: number): number {
  const value = numberOf(element, name, usual);
  if (Number.isInteger(value) && value >= 0) return value;
  throw new TiledMistake(element, `the ${element.tag}'s "${name}" is ${value}, but must be a whole number from 0 up.`);
}

export function flagOf({ attributes }: Element, name: string, usual: boolean): boolean {
  const text = attributes.get(name);
  return text === undefined ? usual : text !== "0" && text !== "false";
}

export type Colour = readonly [red: number, green: number, blue: number, opacity: number];

/** Tiled writes `#AARRGGBB`, `#RRGGBB` or `RRGGBB`. */
export function colourOf(element: Element, name: string): Colour | undefined {
  const [, opacity = "ff", digits] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(textOf(element, name)) ?? [];
  if (digits === undefined) return undefined;
  const value = Number.parseInt(digits, 16);
  return [value >> 16, (value >> 8) & 255, value & 255, Number.parseInt(opacity, 16)];
}

/** A name or a value that is a path on its maker's machine loses its folders. */
function withoutFolders(text: string): string {
  return /^(?:[/\\].|(?:~|\.\.|[a-z]:)[/\\]|file:)/i.test(text) ? lastPart(text) : text;
}

export function nameOf(element: Element): string {
  return withoutFolders(textOf(element, "name").trim());
}

/** Tiled 1.9 alone saved an object's or a tile's class as `class`. */
export function classOf(element: Element): string {
  return withoutFolders((textOf(element, "type") || textOf(element, "class")).trim());
}

/** Custom properties, as text. */
export type Properties = ReadonlyMap<string, string>;

/** The members of a property that is a class count as properties themselves. */
export function propertiesOf(element: Element): Properties {
  const properties = new Map(
    childrenOf(childOf(element, "properties"), "property").flatMap((property): (readonly [string, string])[] => {
      const type = textOf(property, "type");
      if (type === "class") return [...propertiesOf(property)];
      const value = property.attributes.get("value") ?? property.text;
      return [[nameOf(property), type === "file" ? lastPart(value) : withoutFolders(value)]];
    }),
  );
  if (properties.size <= TILED_LIMITS.properties) return properties;
  throw new TiledMistake(element, `the ${element.tag} has over ${TILED_LIMITS.properties} properties. Remove some.`);
}
