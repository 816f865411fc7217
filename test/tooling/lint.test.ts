import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/paths.ts";

const engine = "protocol grid formats schema sim levels packs lua api runtime lab"
  .split(" ")
  .map((name) => `src/${name}`);
const folders = [...engine, "src/launch", "src/controls", "src/cli", "worker"];

const mayImport = {
  ...Object.fromEntries(engine.map((folder, index) => [folder, engine.slice(0, index + 1)])),
  "src/launch": ["src/protocol", "src/formats", "src/launch"],
  "src/controls": ["src/protocol", "src/controls"],
  "src/cli": [...engine, "src/launch", "src/controls", "src/cli"],
  worker: ["src/protocol", "src/formats", "src/runtime", "src/lab", "worker"],
};

const app = "ui storage project render code forms painter sharing game views/maps views/play shell"
  .split(" ")
  .map((name) => `editor/${name}`);

const breaches = [
  ["src/sim/random.ts", "export const roll = Math.random();", "no-restricted-properties"],
  ["src/grid/wave.ts", "export const wave = Math.sin(1);", "no-restricted-properties"],
  ["src/packs/sort.ts", 'export const order = "a".localeCompare("b");', "no-restricted-properties"],
  ["src/sim/clock.ts", "export const now = Date.now();", "no-restricted-globals"],
  ["src/api/page.ts", "export const title = document.title;", "no-undef"],
  ["src/lab/host.ts", "export const id = process.pid;", "no-undef"],
  ["src/sim/bare.ts", 'export { join } from "path";', "prefer-node-protocol"],
  ["src/sim/loose.ts", "export const loose: any = 1;", "no-explicit-any"],
  ["editor/game/untyped.ts", "export function one() { return 1; }", "explicit-function-return-type"],
  ["src/sim/hen.ts", 'export { egg } from "./egg.ts"; export const hen = 1;', "no-cycle"],
  ["src/sim/egg.ts", 'export { hen } from "./hen.ts"; export const egg = 1;', "no-cycle"],
  ["src/schema/clock.ts", "export const now = Date.now();", "no-restricted-globals"],
  ["src/sim/late.ts", 'export const lab = import("../lab/thing.ts");', "tallow(layers)"],
  ["src/sim/typed.ts", 'export type Lab = import("../lab/thing.ts").Lab;', "tallow(layers)"],
  ["src/cli/tool.ts", 'export * from "../../scripts/paths.ts";', "tallow(layers)"],
  ["src/stray/thing.ts", 'export * from "../sim/thing.ts";', "tallow(layers)"],
  ["editor/ui/frame.ts", 'export * from "../../src/protocol/thing.ts";', "tallow(layers)"],
  ["editor/game/rules.ts", 'export * from "../../src/sim/thing.ts";', "tallow(layers)"],
  ["editor/game/inside.ts", 'export * from "../../worker/thing.ts";', "tallow(layers)"],
  ["editor/project/count.ts", "export let count = 0;", "no-module-state"],
  ["editor/project/draft.ts", 'export const draft = signal("");', "no-module-state"],
  ["editor/project/store.ts", "export const store = new Store();", "no-module-state"],
  ["editor/project/made.ts", "export const project = createProject();", "no-module-state"],
  ["editor/project/cache.ts", "export const cache = new Map<string, string>();", "no-module-state"],
  ["editor/project/list.ts", "export const list: string[] = [];", "no-module-state"],
  ["editor/project/keys.ts", 'window.addEventListener("keydown", () => {});', "no-module-state"],
  ["editor/project/static.ts", "export class Store { static all = signal(0); }", "no-module-state"],
  ["test/floating.test.ts", "Promise.resolve(1);", "no-floating-promises"],
] as const;

const stateless = [
  ["editor/project/inner.ts", "export function make() { let count = 0; return signal(count++); }"],
  ["editor/project/field.ts", "export class Store { readonly all = signal(0); }"],
  ["editor/project/table.ts", 'export const KINDS = new Set(["monster"]);'],
  ["editor/project/none.ts", "export const NONE: readonly string[] = [];"],
  ["editor/project/context.ts", "export const Context = createContext(0);"],
  ["editor/ui/route.ts", 'export const route = signal("");'],
] as const;

/** Each view is a case. No file is in a cycle, so only the rule for folders can object. */
const folderImports = {
  pair: ["a → b", "b → a"],
  ring: ["a → b", "b → c", "c → a"],
  nested: ["a/inner → b", "b → a"],
  parent: [". → a", "a → ."],
  diamond: ["a → b", "a → c", "b → d", "c → d"],
};

const project = mkdtempSync(join(tmpdir(), "tallow-lint-"));
let findings: { filename: string; code: string }[];

function write(path: string, text: string) {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), text);
}

const importer = (folder: string, target: string) => `${folder}/uses-${target.replace(/\W/g, "-")}.ts`;
const reexport = (folder: string, target: string) =>
  `export { a } from "./${posix.relative(folder, target) || "."}/thing.ts";`;
const brokenRules = (path: string) => findings.filter(({ filename }) => filename === path).map(({ code }) => code);
const allows = (folder: string, target: string) => !brokenRules(importer(folder, target)).includes("tallow(layers)");

beforeAll(() => {
  for (const file of [".oxlintrc.json", ".gitignore", "scripts/lint"])
    cpSync(join(root, file), join(project, file), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(project, "node_modules"), "junction");
  for (const folder of folders) {
    for (const target of folders) write(importer(folder, target), reexport(folder, target));
    for (const name of ["fengari", "node:fs"]) write(importer(folder, name), `export { a } from "${name}";`);
  }
  for (const folder of app) {
    for (const target of app) write(importer(folder, target), reexport(folder, target));
  }
  for (const [view, imports] of Object.entries(folderImports)) {
    for (const line of imports) {
      const [from = "", to = ""] = line.split(" → ").map((name) => posix.join("editor/views", view, name));
      write(importer(from, to), reexport(from, to));
    }
  }
  for (const [path, text] of [...breaches, ...stateless]) write(path, text);
  const linter = join(root, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [linter, "--format=json", "src", "worker", "editor", "test"], {
    cwd: project,
    encoding: "utf8",
  });
  findings = JSON.parse(stdout).diagnostics;
});

afterAll(() => rmSync(project, { recursive: true }));

test.each(Object.entries(mayImport))("%s imports only from its own layers", (folder, allowed) => {
  expect(folders.filter((target) => allows(folder, target))).toEqual(allowed);
});

test.each(app)("%s imports only from the layers below it, and from no other view", (folder) => {
  const isView = (name: string) => name.startsWith("editor/views/");
  const below = app.slice(0, app.indexOf(folder)).filter((target) => !(isView(folder) && isView(target)));
  expect(app.filter((target) => allows(folder, target))).toEqual([...below, folder]);
});

test("folders may share a dependency, but may not import each other at any remove", () => {
  const hasCycle = (view: string) =>
    findings.some(
      ({ filename, code }) => filename.startsWith(`editor/views/${view}/`) && code.includes("no-folder-cycle"),
    );
  expect(Object.keys(folderImports).filter(hasCycle)).toEqual(["pair", "ring", "nested", "parent"]);
});

test.each(stateless)("%s may say %s", (path) => {
  expect(brokenRules(path).join()).not.toContain("no-module-state");
});

test("only the sandbox imports Fengari, and only the command line imports Node", () => {
  expect(folders.filter((folder) => allows(folder, "fengari"))).toEqual(["src/lua"]);
  expect(folders.filter((folder) => allows(folder, "node:fs"))).toEqual(["src/cli"]);
});

test.each(breaches)("%s may not say %s", (path, _, rule) => {
  expect(brokenRules(path).join()).toContain(rule);
});
