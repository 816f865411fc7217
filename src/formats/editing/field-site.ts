import { bareName } from "../../protocol/ids.ts";
import type { DefinitionView, FieldStep, ModFiles, Trail } from "../../protocol/mods.ts";
import type { Origin } from "../../protocol/problem.ts";
import { type Json, mayBeLeftOut, type Schema } from "../../protocol/schema.ts";
import { type EditRecord, parseEditFile } from "../edit-file/edit-file.ts";
import { fileRole } from "../mod/mod-paths.ts";
import { lineFinder } from "../text/line-finder.ts";
import { perBytes } from "../text/per-bytes.ts";
import { lineMeanings } from "./edit-columns.ts";
import { member } from "./json.ts";
import { type Call, literalAt, type LuaSource, readLuaSource } from "./lua-source.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const ENTRY_FILE = "init.lua";

/** A loaded definition, seen from the mod that is being edited. */
export interface Subject {
  readonly definition: DefinitionView;
  readonly trail: Trail;
  /** The edited mod's files as they were loaded. The trail's line numbers refer to these. */
  readonly files: ModFiles;
  readonly words: Vocabulary;
}

/** Where a change to a field is written. It has no line number, so it stays valid while the text is edited. */
export type Site =
  | { readonly type: "record" | "define"; readonly file: string }
  /** `nth` counts the file's patches of this definition. Without it, any that always runs will do, or a new one. */
  | { readonly type: "patch" | "override"; readonly file: string; readonly nth?: number }
  | { readonly type: "computed"; readonly origin: Origin };

export interface FieldState {
  /** Before `patch.each`, unless the site is an override. */
  readonly value: Json | undefined;
  /** The value without what the site says. */
  readonly below: Json | undefined;
  readonly site: Site;
  /** The step that gave `value`. There is none for a default. */
  readonly setBy?: FieldStep | undefined;
  /** The last step of a `patch.each`. */
  readonly swept?: FieldStep | undefined;
  readonly canReset: boolean;
}

export function fieldState(subject: Subject, field: string, schema: Schema): FieldState {
  const { definition, trail, words } = subject;
  const all = member(trail, field) ?? [];
  const overridden = overrideState(subject, field, all, schema);
  if (overridden) return overridden;
  const steps = all.filter(({ phase }) => phase !== "each");
  const setBy = steps.at(-1);
  const valueAt = (step: FieldStep | undefined): Json | undefined => (step ? step.value : schema.default);
  const isOwn = setBy !== undefined && setBy.phase !== "inherited" && setBy.origin.mod === words.mod;
  const site = isOwn ? siteOfStep(subject, field, setBy) : freeSite(subject, setBy);
  const inherited = steps.findLast(({ phase }) => phase === "inherited");
  const below = valueAt(!isOwn ? setBy : site.type === "patch" ? steps.at(-2) : inherited);
  const hasOwnLine = (file: string): boolean =>
    lineMeanings(words).some((meaning) => meaning.field === field) ||
    (recordOf(subject.files.get(file), definition)?.extras.some((extra) => extra.field === field) ?? false);
  const isRemovable = site.type === "record" ? hasOwnLine(site.file) : site.type !== "computed";
  const canReset = isOwn && isRemovable && (below !== undefined || mayBeLeftOut(schema));
  return { value: valueAt(setBy), below, site, setBy, swept: all.findLast(({ phase }) => phase === "each"), canReset };
}

/** The field as the edited mod's override gives it, if it has one. */
function overrideState(
  subject: Subject,
  field: string,
  steps: readonly FieldStep[],
  schema: Schema,
): FieldState | undefined {
  const place = steps.findLastIndex(({ phase, origin }) => phase === "each" && origin.mod === subject.words.mod);
  const [setBy, earlier] = [steps[place], steps[place - 1]];
  const site = setBy && siteOfStep(subject, field, setBy);
  if (site?.type !== "override") return undefined;
  const [below, swept] = [earlier ? earlier.value : schema.default, steps.slice(place + 1).at(-1)];
  return { value: setBy?.value, below, site, setBy, swept, canReset: true };
}

/** Where the edited mod already sets the field. */
function siteOfStep(subject: Subject, field: string, { phase, origin }: FieldStep): Site {
  const computed = { type: "computed", origin } as const;
  const site =
    phase === "own" ? homeOf(subject) : ({ type: phase === "each" ? "override" : "patch", file: origin.file } as const);
  if (site?.type === "record") return site;
  if (!site || site.type === "computed") return computed;
  const { text, source } = luaIn(subject.files.get(site.file));
  const calls = callsOf(source, site.type, subject);
  const lineAt = lineFinder(text);
  const itemOf = ({ table }: Call): Call["table"]["items"][number] | undefined =>
    table.items.findLast(({ key }) => key === field);
  const nth = calls.findLastIndex(
    (call) => itemOf(call) && lineAt(call.start) <= origin.line && origin.line <= lineAt(call.end),
  );
  const item = calls[nth] && itemOf(calls[nth]);
  if (!item || literalAt(text, item.value) === undefined) return computed;
  return site.type === "patch" || site.type === "override" ? { ...site, nth } : site;
}

/** Where to set a field that the edited mod has left alone. */
function freeSite(subject: Subject, setBy: FieldStep | undefined): Site {
  const { trail, files, words } = subject;
  const home = setBy?.phase === "patch" ? undefined : homeOf(subject);
  const patched = Object.values(trail)
    .flat()
    .filter(({ phase, origin }) => phase === "patch" && origin.mod === words.mod)
    .find(({ origin }) => callsOf(luaIn(files.get(origin.file)).source, "patch", subject).some(({ always }) => always));
  return home ?? { type: "patch", file: patched?.origin.file ?? ENTRY_FILE };
}

/** Where the edited mod defines it. Undefined if it is another mod's, or is not written out in one call. */
function homeOf(subject: Subject): Site | undefined {
  const { origin } = subject.definition;
  const { file } = origin;
  if (origin.mod !== subject.words.mod) return undefined;
  const role = fileRole(file);
  if (role === "monsters") return { type: "record", file };
  if (role === "recipe" || role === "vault") return { type: "computed", origin };
  return callsOf(luaIn(subject.files.get(file)).source, "define", subject).length === 1
    ? { type: "define", file }
    : undefined;
}

export function callsOf(source: LuaSource | undefined, verb: string, { definition, words }: Subject): Call[] {
  const { kind, id } = definition;
  const means = (name: string): boolean => name === id || (name === bareName(id) && words.qualify(kind, name) === id);
  return (source?.calls ?? []).filter(({ callee, name }) => callee === `${verb}.${kind}` && means(name));
}

export const luaIn = perBytes((text) => ({ text, source: readLuaSource(text) }));
const recordsIn = perBytes((text) => parseEditFile(text).records);

export function recordOf(bytes: Uint8Array | undefined, { id }: DefinitionView): EditRecord | undefined {
  return recordsIn(bytes).find((record) => record.id === bareName(id));
}
