import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { NamedBytes } from "../importing/reader.ts";
import { folderOf, lastPart } from "../mod/mod-paths.ts";
import { decodeText } from "../text/text.ts";
import { megabytes, quote } from "../text/wording.ts";
import { childOf, colourOf, type Element, type Place, textOf, TiledMistake } from "./element.ts";
import { readJson } from "./json-elements.ts";
import { bytesOf } from "./layer-data.ts";
import { TILED_LIMITS } from "./limits.ts";
import { isXml, type TiledDocument, tiledDocumentOf } from "./recognise.ts";
import type { Picture } from "./tiled-map.ts";
import { readXml } from "./xml-elements.ts";

/** Work that asks for files by their paths from the map's folder, so that it can be run with or without waiting. */
export type Reading<Value> = Generator<string, Value, NamedBytes | undefined>;

/** An element, and the folder that its paths start from. */
export interface Located {
  readonly element: Element;
  readonly folder: string;
}

export function readDocument(file: string, text: string, wanted: TiledDocument): Element {
  return isXml(text) ? readXml(file, text) : readJson(file, text, wanted);
}

export function warningAt({ file, line }: Place, message: string): Problem {
  return problemAt({ mod: "", file, line }, message, "warning");
}

/** The files that a map names. Each is asked for once. Of one that is not what it should be, nothing is told. */
export class OutsideFiles {
  readonly problems: Problem[] = [];
  readonly #files = new Map<string, NamedBytes | undefined>();
  readonly #documents = new Map<string, Located | undefined>();
  #bytesParsed = 0;
  #templateBytes = 0;

  /** The file that this attribute names. Undefined after a warning. */
  *document({ element, folder }: Located, attribute: string, wanted: TiledDocument): Reading<Located | undefined> {
    const path = pathFrom(folder, textOf(element, attribute));
    const key = `${wanted} ${path}`;
    if (wanted === "template") this.#templateBytes += this.#files.get(path)?.bytes.length ?? 0;
    if (this.#templateBytes > TILED_LIMITS.templateBytes)
      throw new TiledMistake(
        element,
        `the objects' templates come to over ${megabytes(TILED_LIMITS.templateBytes)}. Use smaller ones.`,
      );
    if (this.#documents.has(key)) return this.#documents.get(key);
    const file = yield* this.#file(element, path);
    this.#bytesParsed += file?.bytes.length ?? 0;
    if (this.#bytesParsed > TILED_LIMITS.outsideBytes)
      throw new TiledMistake(
        element,
        `a map's tilesets and templates may have ${megabytes(TILED_LIMITS.outsideBytes)} in all.`,
      );
    const text = file ? decodeText(file.bytes) : "";
    const isRight = file !== undefined && tiledDocumentOf(text) === wanted;
    const found = isRight ? { element: readDocument(file.name, text, wanted), folder: folderOf(path) } : undefined;
    if (!isRight) {
      const fault = file ? `is not a ${wanted} of Tiled's` : "is missing";
      const loss =
        wanted === "tileset" ? "its tiles have no pictures, shapes or properties" : "its objects lack what it says";
      const message = `the ${wanted} ${quote(lastPart(path))} ${fault}, so ${loss}. Give it together with the map.`;
      this.problems.push(warningAt(element, message));
    }
    this.#documents.set(key, found);
    return found;
  }

  /** The picture of a tileset, a tile or an image layer. */
  *picture({ element, folder }: Located): Reading<Picture | undefined> {
    const image = childOf(element, "image");
    if (image === undefined) return undefined;
    const [source, data] = [textOf(image, "source"), childOf(image, "data")];
    const common = { file: image.file, line: image.line, clear: colourOf(image, "trans") };
    if (data !== undefined) return { ...common, name: "embedded", bytes: bytesOf(data) };
    if (source === "") return undefined;
    const file = yield* this.#file(image, pathFrom(folder, source));
    return { ...common, name: lastPart(source), bytes: file?.bytes };
  }

  *#file(place: Place, path: string): Reading<NamedBytes | undefined> {
    if (this.#files.has(path)) return this.#files.get(path);
    if (this.#files.size >= TILED_LIMITS.files)
      throw new TiledMistake(place, `a map may refer to at most ${TILED_LIMITS.files} files.`);
    // Files that were sent to someone have often lost their folders.
    const file = (yield path) ?? (lastPart(path) === path ? undefined : yield lastPart(path));
    this.#files.set(path, file);
    return file;
  }
}

const LONGEST_PATH = 1024;

function pathFrom(folder: string, written: string): string {
  const path = written.slice(-LONGEST_PATH).replaceAll("\\", "/");
  // An address or a share would be on another machine.
  if (/^(?:\/\/|[a-z][\w+.-]+:)/i.test(path)) return lastPart(path);
  return /^(?:\/|[a-z]:)/i.test(path) ? path : folder + path;
}
