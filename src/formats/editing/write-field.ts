import type { ModFiles } from "../../protocol/mods.ts";
import { Mistake } from "../../protocol/problem.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";
import { decodeText, encodeText, textProblem } from "../text/text.ts";
import { type FieldChange, writtenChange } from "./change.ts";
import { callsOf, ENTRY_FILE, luaIn, recordOf, type Site, type Subject } from "./field-site.ts";
import { setKey } from "./lua-rewrite.ts";
import { type Call, commentsIn, literalAt, type LuaSource, writeOverride } from "./lua-source.ts";
import { setRecordField } from "./record-field.ts";

/**
 * The files that change when a field does. `files` are the mod's current ones, which may have been edited since
 * `subject` was loaded. Throws a `Mistake` if the text no longer allows it.
 */
export function writeField(files: ModFiles, subject: Subject, site: Site, change: FieldChange): ModFiles {
  if (site.type === "computed") throw new Mistake(`Code works out "${change.field}", so change it there.`);
  const bytes = files.get(site.file);
  if (site.type !== "record") return changed(site.file, bytes, setLuaField(bytes, subject, site, change));
  const record = recordOf(bytes, subject.definition);
  if (!bytes || !record) throw gone(subject, site.file);
  return changed(site.file, bytes, setRecordField(decodeText(bytes), record, change, subject.words));
}

/** Adds a statement to the end of the mod's `init.lua`. */
export function writeStatement(files: ModFiles, statement: string): ModFiles {
  const bytes = files.get(ENTRY_FILE);
  const { text, source } = readable(bytes, ENTRY_FILE);
  return changed(ENTRY_FILE, bytes, withStatement(text, source, statement));
}

function setLuaField(
  bytes: Uint8Array | undefined,
  subject: Subject,
  site: Exclude<Site, { type: "computed" }>,
  change: FieldChange,
): string {
  const { definition, words } = subject;
  const { text, source } = readable(bytes, site.file);
  const calls = callsOf(source, site.type, subject);
  const isPatch = site.type === "patch" || site.type === "override";
  const call = isPatch ? (calls[site.nth ?? -1] ?? calls.findLast(({ always }) => always)) : calls[0];
  if (!call && !isPatch) throw gone(subject, site.file);
  const item = call?.table.items.findLast(({ key }) => key === change.field);
  const had = item && literalAt(text, item.value);
  if (item && had === undefined) throw new Mistake(`Code in ${site.file} now works out "${change.field}".`);
  const written = writtenChange(change, had, words, isPatch);
  if (!call) {
    if (written === undefined) return text;
    const opened = withStatement(
      text,
      source,
      site.type === "override"
        ? writeOverride(definition.kind, definition.id)
        : `patch.${definition.kind}(${writeLuaLiteral(words.shorten(definition.id))}, {\n})`,
    );
    return setLuaField(encodeText(opened), subject, { type: site.type, file: site.file }, change);
  }
  const result = setKey(text, call.table, change.field, written, "");
  return isPatch && item ? withoutEmpty(result, call, text.length - result.length) : result;
}

/** A patch that has lost its last field, and holds no comment, goes too. */
function withoutEmpty(text: string, call: Call, shrunk: number): string {
  if (!call.always || !/^\{\s*\}$/.test(text.slice(call.table.start, call.table.end - shrunk))) return text;
  if (commentsIn(text, { start: call.start, end: call.end - shrunk }).length > 0) return text;
  const [before, after] = [text.slice(0, call.start), text.slice(call.end - shrunk)];
  if (!/(?:^|\n)$/.test(before) || !/^(?:\n|$)/.test(after)) return text;
  return before.replace(/\n\n$/, "\n") + after.slice(1);
}

function withStatement(text: string, { end }: LuaSource, statement: string): string {
  const [before, after] = [text.slice(0, end), text.slice(end)];
  const gap = before === "" || before.endsWith("\n\n") ? "" : before.endsWith("\n") ? "\n" : "\n\n";
  return `${before}${gap}${statement}\n${after === "" ? "" : `\n${after}`}`;
}

function readable(bytes: Uint8Array | undefined, file: string): { text: string; source: LuaSource } {
  const { text, source } = luaIn(bytes);
  if (!source) throw new Mistake(`${file} has a syntax error. Mend that first.`);
  return { text, source };
}

function gone({ definition }: Subject, file: string): Mistake {
  return new Mistake(`${file} no longer defines "${definition.id}".`);
}

/** A file keeps its CRLF and its byte order mark. */
function changed(path: string, before: Uint8Array | undefined, text: string): ModFiles {
  if (text === (before ? decodeText(before) : "")) return new Map();
  if (before && textProblem(before)) throw new Mistake(`${path} is not UTF-8. Open it, and choose its encoding.`);
  const mark = before?.[0] === 0xef && before[1] === 0xbb ? "\ufeff" : "";
  const hasReturns = before?.[before.indexOf(0x0a) - 1] === 0x0d;
  return new Map([[path, encodeText(mark + (hasReturns ? text.replaceAll("\n", "\r\n") : text))]]);
}
