import { findModulePath, moduleName, modulePaths } from "../formats/mod/module-names.ts";
import { bareName, modOf } from "../protocol/ids.ts";
import { Mistake } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { compileFile, instantiate, lineOfError } from "./chunks.ts";
import { carry } from "./frames.ts";
import { seal, spreadSeal } from "./guards.ts";
import { checkString } from "./library/arguments.ts";
import { undoAfterLook } from "./look.ts";
import type { Environment, RunningModule } from "./machine.ts";
import { charge } from "./meter.ts";
import { runAsLateModule } from "./snapshot/late-modules.ts";
import { callValue, push, raise } from "./stack.ts";
import { decode, encode, textValue } from "./strings.ts";
import { setField } from "./tables/fields.ts";
import type { Table } from "./tables/table.ts";
import {
  boolean,
  copy,
  isFalse,
  nativeValue,
  NIL,
  nil,
  STRING,
  tableValue,
  type Thread,
  TString,
  TValue,
} from "./vm.ts";

const LONGEST_NAME = 300;
const IF_IGNORED = ' If Git ignores the file, list it under "files" in mod.json.';

/** The `require` of one mod. */
export function requireFor(environment: Environment): TValue {
  return nativeValue("require", (L) => {
    const bytes = checkString(L, 1);
    if (bytes.length > LONGEST_NAME) throw new Mistake("this module's name is too long");
    charge(20 + bytes.length);
    const known = environment.loaded.field(bytes);
    if (known !== undefined && !isFalse(known)) return push(L, known);
    const name = decode(bytes);
    const value = name.includes(":") ? requireForeign(L, environment, name) : requireOwn(L, environment, name);
    remember(L, environment.loaded, name, value);
    spreadSeal(L.l_G.machine, environment.loaded, value);
    return push(L, value);
  });
}

/** Runs a file whether or not it has run before, and gives what it returned. */
export function runModule(L: Thread, environment: Environment, path: string, name = moduleName(path)): TValue {
  const { id, sources } = environment.mod;
  const source = sources.get(path);
  if (source === undefined) throw new Mistake(`there is no file "${path}".${didYouMean(path, sources.keys())}`);
  const proto = compileFile(id, path, source);
  if (proto instanceof TString) {
    const line = lineOfError(proto, encode(`${id}/${path}`));
    carry(L.l_G.machine, proto, [{ mod: id, file: path, line }]);
    return raise(L, new TValue(STRING, proto));
  }
  let result = nil();
  runAsLateModule(L.l_G.machine, environment, path, (noteGlobal) => {
    const main = instantiate(proto, tableValue(environment.globals));
    result = runLoader(L, main, name, { mod: id, path, noteGlobal });
    const value = orLoaded(environment, name, result);
    remember(L, environment.modules, path, value);
    return value;
  });
  return result;
}

/** A module that a look loads is forgotten with it. */
function remember(L: Thread, table: Table, name: string, value: TValue): void {
  undoAfterLook(L.l_G.machine, table, textValue(name));
  setField(table, name, value);
}

function requireOwn(L: Thread, environment: Environment, name: string): TValue {
  const { mod, preload, modules, requiredAs } = environment;
  const loader = preload.field(encode(name));
  if (loader !== undefined) return orLoaded(environment, name, runLoader(L, loader, name, { mod: mod.id, path: name }));
  const path = findFile(environment, name);
  const earlier = requiredAs.field(encode(path));
  // Clearing a name in `package.loaded` is how Lua asks for a module to run again.
  if (earlier?.type === STRING && earlier.value.hash === encode(name)) remember(L, modules, path, nil());
  remember(L, requiredAs, path, textValue(name));
  return requireFile(L, environment, name);
}

function requireForeign(L: Thread, environment: Environment, qualified: string): TValue {
  const [id, name] = [modOf(qualified), bareName(qualified)];
  if (id === environment.mod.id) return requireFile(L, environment, name);
  const { dependencies } = environment.mod;
  if (!dependencies.has(id)) {
    const advice = `Add it to "dependencies" in mod.json.${didYouMean(id, dependencies)}`;
    throw new Mistake(`cannot require "${qualified}": "${id}" is no dependency of "${environment.mod.id}". ${advice}`);
  }
  const owner = L.l_G.machine.environments.get(id);
  if (owner === undefined) throw new Mistake(`cannot require "${qualified}": the mod "${id}" is not loaded`);
  const value = requireFile(L, owner, name);
  seal(L.l_G.machine, value, id);
  return value;
}

function requireFile(L: Thread, environment: Environment, name: string): TValue {
  const path = findFile(environment, name);
  const known = environment.modules.field(encode(path));
  return known ?? orLoaded(environment, name, runModule(L, environment, path, name));
}

function runLoader(L: Thread, loader: TValue, name: string, module: RunningModule): TValue {
  const { mod, path } = module;
  const { loading } = L.l_G.machine;
  const start = loading.findIndex((other) => other.mod === mod && other.path === path);
  if (start >= 0) {
    const cycle = [...loading.slice(start), module].map((step) => `${step.mod}/${step.path}`);
    throw new Mistake(
      `modules require each other: ${cycle.join(" -> ")}. Move one require into the function that needs it.`,
    );
  }
  loading.push(module);
  try {
    return callValue(L, loader, textValue(name), textValue(path));
  } finally {
    loading.pop();
  }
}

/** A module that returns nothing may have put itself in `package.loaded`. */
function orLoaded({ loaded }: Environment, name: string, result: TValue): TValue {
  return copy(result.type === NIL ? (loaded.field(encode(name)) ?? boolean(true)) : result);
}

function findFile({ mod }: Environment, name: string): string {
  const path = findModulePath(name, mod.sources);
  if (path !== undefined) return path;

  const files = [...mod.sources.keys()];
  charge(files.length * (20 + name.length));
  const paths = modulePaths(name);
  const problem = `module '${name}' not found: "${mod.id}" has no ${paths[0]} or ${paths[1]}.`;
  const lowered = paths.map((candidate) => candidate.toLowerCase());
  const otherCase = files.find((file) => lowered.includes(file.toLowerCase()));
  if (otherCase !== undefined) throw new Mistake(`${problem} It has ${otherCase}, and letter case matters.`);
  throw new Mistake(problem + (didYouMean(moduleName(name), files.map(moduleName)) || IF_IGNORED));
}
