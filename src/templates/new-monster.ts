import { writeLuaLiteral } from "../formats/lua/lua-writer.ts";
import { fileRole, isDataFile } from "../formats/mod/mod-paths.ts";
import { windowsNameProblems } from "../formats/mod/windows-names.ts";
import { decodeText } from "../formats/text/text.ts";
import type { ModFiles } from "../protocol/mods.ts";
import { textsIn } from "./texts.ts";

export interface NewMonster {
  /** The name of one of `MONSTER_TEMPLATES`. */
  readonly template: string;
  readonly id: string;
  readonly name: string;
}

export function monsterPath(id: string): string {
  return `monsters/${id}.lua`;
}

/** The texts to write, by path: the monster, its test, and the mod's `init` with a line that requires it. */
export function monsterTexts({ template, id, name }: NewMonster, init = ""): Map<string, string> {
  const texts = textsIn("monsters");
  const renamed = (path: string): string => (texts.get(path) ?? "").replaceAll(idsFrom(template), `"${id}$1"`);
  const initial = /[a-z]/.exec(id)?.[0];
  // A function puts the name in, as `$` means something in a replacement string.
  const monster = renamed(`${template}.lua`).replace(
    /^( {2}name = )".*"(,\n {2}glyph = ")(.)/m,
    (_, before: string, between: string, glyph: string) =>
      before +
      writeLuaLiteral(name) +
      between +
      (/[A-Z]/.test(glyph) ? (initial ?? glyph).toUpperCase() : (initial ?? glyph)),
  );
  return new Map([
    ["init.lua", withRequire(init, `monsters.${id}`)],
    [monsterPath(id), monster],
    [`tests/${id}.lua`, renamed(`tests/${template}.lua`)],
  ]);
}

/**
 * Whether a monster of this id would replace a file, repeat a definition, or take over a name that the mod uses for
 * another mod's. `defined` has the bare names of what it is known to define.
 */
export function isMonsterIdTaken(id: string, files: ModFiles, defined: readonly string[]): boolean {
  const paths = [monsterPath(id), `tests/${id}.lua`, `monsters/${id}/init.lua`];
  const names = [id, ...suffixes().map((suffix) => id + suffix)];
  const inLua = new RegExp(`["'](${names.join("|")})["']`);
  const inData = new RegExp(`\\b${id.replaceAll("_", "[\\W_]+")}\\b`, "i");
  const isNamedIn = (path: string, bytes: Uint8Array): boolean =>
    fileRole(path) === "lua" || fileRole(path) === "test"
      ? inLua.test(decodeText(bytes))
      : isDataFile(path) && inData.test(decodeText(bytes));
  return (
    names.some((name) => defined.includes(name)) ||
    [...files].some(([path, bytes]) => paths.includes(path.toLowerCase()) || isNamedIn(path, bytes)) ||
    windowsNameProblems({ name: "", files: new Map([[monsterPath(id), new Uint8Array()]]) }).length > 0
  );
}

/** Every id in a template is its name, or that and a suffix such as `_minion`. */
function idsFrom(template: string): RegExp {
  return new RegExp(`"${template}(_\\w+)?"`, "g");
}

function suffixes(): string[] {
  return [...textsIn("monsters")].flatMap(([path, text]) =>
    path.includes("/")
      ? []
      : [...text.matchAll(idsFrom(path.replace(".lua", "")))].flatMap(([, suffix]) => suffix ?? []),
  );
}

/** At the top, under any opening comment: the end of a file may be after its `return`, or in the middle of an edit. */
function withRequire(init: string, module: string): string {
  const end = init.includes("\r\n") ? "\r\n" : "\n";
  const comment = /^(--(?!\[=*\[).*\r?\n)+\r?\n/.exec(init)?.[0] ?? "";
  const rest = init.slice(comment.length);
  const gap = rest === "" || rest.startsWith("require") ? "" : end;
  return `${comment}require("${module}")${end}${gap}${rest}`;
}
