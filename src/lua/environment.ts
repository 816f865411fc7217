import type { SandboxMod } from "./contract.ts";
import { toLua } from "./crossing.ts";
import { FROZEN, ownedBy } from "./guards.ts";
import type { Library } from "./library/arguments.ts";
import { BASE } from "./library/base.ts";
import { COROUTINE } from "./library/coroutine.ts";
import { DEBUG } from "./library/debug.ts";
import { FORMAT } from "./library/format.ts";
import { loadFor } from "./library/load.ts";
import { MATH } from "./library/math.ts";
import { OS } from "./library/os.ts";
import { FILE, IO, PRINT } from "./library/output.ts";
import { PACK } from "./library/pack.ts";
import { SEARCH } from "./library/search.ts";
import { STRINGS } from "./library/string.ts";
import { TABLES, UNPACK } from "./library/table.ts";
import { UTF8 } from "./library/utf8.ts";
import type { Environment, Machine } from "./machine.ts";
import { requireFor } from "./modules.ts";
import { textValue } from "./strings.ts";
import { setField } from "./tables/fields.ts";
import { Table } from "./tables/table.ts";
import { tableValue } from "./vm.ts";

/** The globals that every mod has besides the API. */
export const STANDARD_GLOBALS: readonly string[] = [
  ...Object.keys({ ...BASE, ...PRINT, ...UNPACK }),
  ..."_G _VERSION coroutine debug io load math os package require string table utf8".split(" "),
];

/** Gives a mod its globals. The library's functions are shared; the tables that hold them are the mod's own. */
export function createEnvironment(machine: Machine, mod: SandboxMod): Environment {
  const L = machine.main;
  const guard = ownedBy(mod.id);
  const fill = (table: Table, ...libraries: Library[]): Table => {
    for (const library of libraries) for (const [name, value] of Object.entries(library)) setField(table, name, value);
    return table;
  };
  const own = (...libraries: Library[]): Table => Object.assign(fill(new Table(L, mod.id), ...libraries), { guard });

  const globals = own(BASE, PRINT, UNPACK, { _VERSION: textValue("Lua 5.3") });
  const strings = own(STRINGS, SEARCH, FORMAT, PACK);
  const stringMetatable = Object.assign(own({ __index: tableValue(strings) }), { guard: FROZEN });
  const [loaded, preload] = [own(), own()];
  const environment: Environment = { mod, globals, strings, stringMetatable, loaded, preload, modules: new Map() };

  const packages = own({
    loaded: tableValue(loaded),
    preload: tableValue(preload),
    // Libraries read and extend these two, but `require` does not follow them.
    path: textValue("?.lua;?/init.lua"),
    config: textValue("/\n;\n?\n!\n-\n"),
  });
  const libraries: Library = {
    _G: tableValue(globals),
    coroutine: tableValue(own(COROUTINE)),
    debug: tableValue(own(DEBUG)),
    io: tableValue(own(IO, { stdout: tableValue(own(FILE)), stderr: tableValue(own(FILE)) })),
    math: tableValue(own(MATH)),
    os: tableValue(own(OS)),
    package: tableValue(packages),
    string: tableValue(strings),
    table: tableValue(own(TABLES, UNPACK)),
    utf8: tableValue(own(UTF8)),
  };
  fill(loaded, libraries);
  fill(globals, libraries, { require: requireFor(environment), load: loadFor(environment) });
  for (const [name, value] of mod.globals) setField(globals, name, toLua(machine, value, mod.id));
  return environment;
}
