import { concatBytes } from "@noble/hashes/utils.js";
import { base64urlnopad } from "@scure/base";
import { deflateSync } from "fflate";
import * as z from "zod/mini";
import type { ModSource } from "../../protocol/mods.ts";
import { carriedMod } from "../mod/carried-files.ts";
import { entriesOf } from "../mod/file-tree.ts";
import { parseJson, type Unreadable } from "../save/container.ts";
import { COUNT, SETTING_VALUE } from "../save/mod-listing.ts";
import { crc32 } from "../zip/crc32.ts";
import { inflateExactly } from "../zip/inflate.ts";
import { fileRole, isJunk, MANIFEST_PATH, PACK_LIMITS, pathProblem } from "../mod/mod-paths.ts";
import { idOf, readManifest, sortedFiles } from "../mod/mod-source.ts";
import { readPack } from "../pack/pack.ts";
import { migrateMod } from "../text/text-migration.ts";
import { encodeText } from "../text/text.ts";
import { overLimit } from "../text/wording.ts";
import { LEVEL_PICTURE } from "./level-picture.ts";

/** Version 1 has the same layout, and its mods' text may be in an encoding that has to be guessed. */
const VERSION = 2;
/** The body's size and checksum. */
const HEADER_BYTES = 8;
const LINE_FEED = 0x0a;
/** Deflate can do no better, so a larger size in a header is damage. */
const BEST_RATIO = 1032;

export interface ShareLimits {
  /** The most characters that the code may have. */
  readonly characters: number;
  /** The most bytes that the body may have, unpacked. */
  readonly bytes: number;
}

export const LINK_LIMITS: ShareLimits = { characters: 64_000, bytes: 4 * 1024 * 1024 };
/** For a code that is not part of an address. */
export const FILE_LIMITS: ShareLimits = { characters: 2 * PACK_LIMITS.packBytes, bytes: PACK_LIMITS.packBytes };

const NAME = z.string().check(z.maxLength(PACK_LIMITS.pathLength));

const DETAILS = z.object({
  /** The ids of mods to load that are not carried, as whoever opens this is taken to have them. */
  uses: z.optional(z.array(NAME).check(z.maxLength(PACK_LIMITS.packMods))),
  settings: z.optional(z.record(z.string(), SETTING_VALUE)),
  /** One level, to start on. */
  level: z.optional(
    z.object({
      kind: z.enum(["recipe", "branch"]),
      id: NAME,
      depth: COUNT.check(z.maximum(999_999)),
      seed: z.string(),
      game: z.optional(NAME),
      /** A recipe to put in a mod, whether or not that is carried. */
      trial: z.optional(z.object({ mod: NAME, path: NAME.check(z.refine(isRecipePath)), text: z.string() })),
      /** What the sender saw, to show before any mod runs. A link opens without one that is unusable. */
      picture: z.catch(z.optional(LEVEL_PICTURE), undefined),
    }),
  ),
});

const INDEX = z.extend(DETAILS, {
  /** Each mod's paths and sizes. */
  mods: z.array(z.array(z.tuple([NAME, COUNT])).check(z.maxLength(PACK_LIMITS.modFiles))),
});

/** What a link, or an exported game, holds. The first mod is the one that it is about. */
export type Share = z.infer<typeof DETAILS> & { readonly mods: readonly ModSource[] };
export type SharedLevel = NonNullable<Share["level"]>;

const DAMAGED: Unreadable = {
  error: "it is cut short or damaged. Some chat and mail programs do that to a long link.",
};

/** Puts first the mods that no other depends on. The first mod gives the title, which should not be a library's. */
export function mainFirst<Mod extends ModSource>(mods: readonly Mod[]): Mod[] {
  const needed = new Set(mods.flatMap((mod) => Object.keys(readManifest(mod).manifest?.dependencies ?? {})));
  const rank = (mod: Mod): number => Number(needed.has(idOf(mod)));
  return mods.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Gives text that needs no escaping in an address or a page, or nothing if it would pass the limits. It holds only the
 * files that the mods carry.
 */
export function writeShare({ mods, ...details }: Share, limits: ShareLimits): string | undefined {
  const files = mods.map((mod) => sortedFiles(carriedMod(mod).files));
  const index = { ...details, mods: files.map((each) => each.map(([path, bytes]) => [path, bytes.length])) };
  const parts = [encodeText(`${JSON.stringify(index)}\n`), ...files.flat().map(([, bytes]) => bytes)];
  if (parts.reduce((sum, part) => sum + part.length, 0) > limits.bytes) return undefined;
  const code = sealShare(concatBytes(...parts));
  return code.length > limits.characters ? undefined : code;
}

export function sealShare(body: Uint8Array): string {
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint32(0, body.length);
  header.setUint32(4, crc32(body));
  const packed = deflateSync(body, { level: 9 });
  return `${VERSION}.${base64urlnopad.encode(concatBytes(new Uint8Array(header.buffer), packed))}`;
}

/** An error completes "This cannot be opened: ". */
export function readShare(code: string, limits: ShareLimits): { readonly share: Share } | Unreadable {
  const body = unseal(code, limits);
  if ("error" in body) return body;
  let at = body.indexOf(LINE_FEED) + 1;
  const index = INDEX.safeParse(parseJson(body.subarray(0, at))).data;
  if (!index) return DAMAGED;
  if (index.mods.length > PACK_LIMITS.packMods) {
    return { error: `it has ${index.mods.length} mods, and the limit is ${PACK_LIMITS.packMods}.` };
  }
  if (index.mods.flat().reduce((sum, [, size]) => sum + size, at) !== body.length) return DAMAGED;
  const mods: ModSource[] = [];
  for (const listing of index.mods) {
    if (!listing.some(([path]) => path === MANIFEST_PATH)) return { error: `a mod in it has no ${MANIFEST_PATH}.` };
    const files = listing.map(([path, size]) => [path, body.slice(at, (at += size))] as const);
    const pack = readPack(`mod_${mods.length + 1}`, entriesOf(files));
    if (pack.problems[0]) return { error: pack.problems[0].message };
    mods.push(...pack.mods);
  }
  if (mods.length === 0 && !index.uses?.length) return { error: "there is nothing in it." };
  return { share: { ...index, mods: parseInt(code) === 1 ? mods.map(migrateMod) : mods } };
}

function unseal(code: string, limits: ShareLimits): Uint8Array | Unreadable {
  if (code.length > limits.characters) {
    return { error: `it has ${code.length} characters, and the limit is ${limits.characters}.` };
  }
  const [, version, digits = ""] = /^(\d{1,4})\.(.*)/s.exec(code) ?? [];
  if (Number(version) > VERSION) return { error: "it was made by a newer Tallow. Update this one, and try again." };
  if (!(Number(version) > 0) || /[^\w-]/.test(digits)) return DAMAGED;
  // Text after a link may have run into its code. The decoder refuses spare bits, so the last group is filled up.
  const whole = digits.padEnd(4 * Math.ceil(digits.length / 4), "A");
  const sealed = base64urlnopad.decode(whole).subarray(0, Math.floor((digits.length * 6) / 8));
  if (sealed.length <= HEADER_BYTES) return DAMAGED;
  const header = new DataView(sealed.buffer);
  const size = header.getUint32(0);
  if (size > sealed.length * BEST_RATIO) return DAMAGED;
  if (size > limits.bytes) return { error: overLimit("it", size, limits.bytes) };
  const body = inflateExactly(sealed.subarray(HEADER_BYTES), size);
  return body && crc32(body) === header.getUint32(4) ? body : DAMAGED;
}

function isRecipePath(path: string): boolean {
  return fileRole(path) === "recipe" && !isJunk(path) && pathProblem(path) === undefined;
}
