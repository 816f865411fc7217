import type { Point } from "../../grid/geometry.ts";
import {
  childOf,
  childrenOf,
  classOf,
  countOf,
  type Element,
  flagOf,
  nameOf,
  numberOf,
  propertiesOf,
  textOf,
} from "./element.ts";
import type { OutsideFiles, Reading } from "./outside-files.ts";
import { frameOf, outlineOf, placerOf, shapeOf } from "./shapes.ts";
import { GID_BITS, type MapObject } from "./tiled-map.ts";
import type { TileFinder, Tilesets } from "./tilesets.ts";

export interface ObjectSources {
  readonly outside: OutsideFiles;
  readonly tilesets: Tilesets;
  /** The map's own. */
  readonly findTile: TileFinder;
}

/** The objects of a layer, in drawing order. */
export function* readObjects(layer: Element, offset: Point, sources: ObjectSources): Reading<MapObject[]> {
  const elements = childrenOf(layer, "object");
  if (textOf(layer, "draworder") !== "index")
    elements.sort((one, other) => numberOf(one, "y", 0) - numberOf(other, "y", 0));
  const objects: MapObject[] = [];
  for (const element of elements) objects.push(yield* readObject(element, offset, sources));
  return objects;
}

function* readObject(own: Element, offset: Point, sources: ObjectSources): Reading<MapObject> {
  const template = own.attributes.has("template")
    ? yield* sources.outside.document({ element: own, folder: "" }, "template", "template")
    : undefined;
  const model = template && childOf(template.element, "object");
  const object = model ? overriding(model, own) : own;
  // A template numbers its tile by a tileset of its own.
  const findTile = template && !own.attributes.has("gid") ? yield* sources.tilesets.of(template) : sources.findTile;
  const number = countOf(object, "gid", 0);
  const tile = (number & GID_BITS) === 0 ? undefined : findTile(number);
  const facts = {
    file: own.file,
    line: own.line,
    id: textOf(own, "id"),
    name: nameOf(object),
    class: classOf(own) || classOf(model ?? own) || (tile?.class ?? ""),
    properties: new Map([...propertiesOf(model ?? own), ...propertiesOf(own)]),
    isVisible: flagOf(object, "visible", true),
    isText: childOf(object, "text") !== undefined,
  };
  if (tile === undefined) return { ...facts, shape: shapeOf(object, offset) };

  const [width, height] = [numberOf(object, "width", 0) || tile.width, numberOf(object, "height", 0) || tile.height];
  const x = (tile.offset.x / (tile.area.width || 1) - tile.origin.x) * width;
  const y = (tile.offset.y / (tile.area.height || 1) - tile.origin.y) * height;
  const frame = frameOf(number, { x, y, width, height }, placerOf(object, offset));
  return { ...facts, shape: outlineOf(frame), tile: { ...tile, frame } };
}

function overriding(model: Element, own: Element): Element {
  const hasShape = own.children.some(({ tag }) => tag !== "properties");
  return {
    ...own,
    attributes: new Map([...model.attributes, ...own.attributes]),
    children: (hasShape ? own : model).children,
  };
}
