import type { SandboxMod } from "./contract.ts";
import { toLua } from "./crossing.ts";
import { FROZEN, ownedBy } from "./guards.ts";
import { NEXT_ITEM } from "./interpreter/iterators.ts";
import type { LuaLibrary } from "./library/arguments.ts";
import { BASE } from "./library/base.ts";
import { BIT32 } from "./library/bit32.ts";
import { COROUTINE } from "./library/coroutine.ts";
import { DEBUG } from "./library/debug.ts";
import { FORMAT } from "./library/format.ts";
import { getinfoFor } from "./library/getinfo.ts";
import { loadFor } from "./library/load.ts";
import { MATH, MATH_52 } from "./library/math.ts";
import { nameFunctions } from "./library/names.ts";
import { OS } from "./library/os.ts";
import { FILE, IO, PRINT } from "./library/output.ts";
import { PACK } from "./library/pack.ts";
import { RANDOM } from "./library/random.ts";
import { SEARCH } from "./library/search.ts";
import { STRINGS } from "./library/string.ts";
import { TABLES, UNPACK } from "./library/table.ts";
import { NEXT_CODE, UTF8 } from "./library/utf8.ts";
import type { Environment, Machine } from "./machine.ts";
import { requireFor } from "./modules.ts";
import { textValue } from "./strings.ts";
import { setField } from "./tables/fields.ts";
import { Table } from "./tables/table.ts";
import { NATIVE, tableValue, TValue } from "./vm.ts";

const GLOBALS: LuaLibrary = { ...BASE, ...PRINT, ...UNPACK };

const LIBRARIES = {
  bit32: BIT32,
  coroutine: COROUTINE,
  debug: DEBUG,
  io: IO,
  math: { ...MATH, ...MATH_52, ...RANDOM },
  os: OS,
  string: { ...STRINGS, ...SEARCH, ...FORMAT, ...PACK },
  table: { ...TABLES, ...UNPACK },
  utf8: UTF8,
} satisfies Record<string, LuaLibrary>;

nameFunctions("", GLOBALS);
for (const [name, library] of Object.entries(LIBRARIES)) nameFunctions(`${name}.`, library);

/** The globals that every mod has besides the API. */
export const STANDARD_GLOBALS: readonly string[] = [
  ...Object.keys({ ...GLOBALS, ...LIBRARIES }),
  ..."_G _VERSION load package require".split(" "),
];

/** Names the functions that all mods share, for saves. */
export function nameStandardNatives({ natives }: Machine): void {
  const iterators = { ipairs: new TValue(NATIVE, NEXT_ITEM), codes: NEXT_CODE };
  for (const [prefix, library] of Object.entries<LuaLibrary>({ _G: GLOBALS, ...LIBRARIES, file: FILE, iterators })) {
    for (const [name, fn] of Object.entries(library))
      if (fn.type === NATIVE) natives.add(`${prefix}.${name}`, fn.value);
  }
}

/** Gives a mod its globals. The library's functions are shared; the tables that hold them are the mod's own. */
export function createEnvironment(machine: Machine, mod: SandboxMod): Environment {
  const L = machine.main;
  const guard = ownedBy(mod.id);
  const fill = (table: Table, ...libraries: LuaLibrary[]): Table => {
    for (const library of libraries) for (const [name, value] of Object.entries(library)) setField(table, name, value);
    return table;
  };
  const own = (...libraries: LuaLibrary[]): Table => Object.assign(fill(new Table(L, mod.id), ...libraries), { guard });

  const globals = own(GLOBALS, { _VERSION: textValue("Lua 5.3") });
  const strings = own(LIBRARIES.string);
  const stringMetatable = Object.assign(own({ __index: tableValue(strings) }), { guard: FROZEN });
  const [loaded, preload] = [own(), own()];
  const [modules, requiredAs, hooks] = [new Table(L, mod.id), new Table(L, mod.id), new Table(L, mod.id)];
  const state = mod.state instanceof Table ? mod.state : own();
  const environment = { mod, state, globals, strings, stringMetatable, loaded, preload, modules, requiredAs, hooks };

  const packages = own({
    loaded: tableValue(loaded),
    preload: tableValue(preload),
    // Libraries read and extend these two, but `require` does not follow them.
    path: textValue("?.lua;?/init.lua"),
    config: textValue("/\n;\n?\n!\n-\n"),
  });
  const inspection = { getinfo: getinfoFor(mod.id) };
  nameFunctions("debug.", inspection);
  const libraries: LuaLibrary = {
    _G: tableValue(globals),
    bit32: tableValue(own(BIT32)),
    coroutine: tableValue(own(COROUTINE)),
    debug: tableValue(own(DEBUG, inspection)),
    io: tableValue(own(IO, { stdout: tableValue(own(FILE)), stderr: tableValue(own(FILE)) })),
    math: tableValue(own(LIBRARIES.math)),
    os: tableValue(own(OS)),
    package: tableValue(packages),
    string: tableValue(strings),
    table: tableValue(own(LIBRARIES.table)),
    utf8: tableValue(own(UTF8)),
  };
  fill(loaded, libraries);
  const loaders = { require: requireFor(environment), load: loadFor(environment) };
  nameFunctions("", loaders);
  fill(globals, libraries, loaders);
  for (const [name, value] of mod.globals) setField(globals, name, toLua(machine, value, mod.id));
  return environment;
}
