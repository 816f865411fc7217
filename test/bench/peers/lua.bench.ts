import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { Failure } from "../../../src/lua/contract.ts";
import { BUDGETS } from "../../../src/lua/limits.ts";
import { problem, World } from "../../lua/world.ts";
import { meanOfRaces, race } from "../harness/race.ts";
import type { Row } from "../harness/row.ts";

// The peers are loaded as their makers ship them, and not through the bundle.
const require = createRequire(join(process.cwd(), "package.json"));

/** Each side runs a Lua function of a host object, `times` times, and gives its last result. */
type Side = (source: string, times: number) => (() => unknown) | Promise<() => unknown>;

function repeated(times: number, call: () => unknown): () => unknown {
  return () => {
    for (let count = 1; count < times; count++) call();
    return call();
  };
}

const tallow: Side = (source, times) => {
  const world = new World();
  const [fn, args] = [world.loadFunction("m", source), [world.beasts.get("rat")]];
  return repeated(times, () => world.sandbox.call(fn, args, BUDGETS.hook));
};

const stock: Side = (source, times) => {
  const { lua, lauxlib, lualib, to_luastring: bytes } = require("stock-fengari");
  const L = lauxlib.luaL_newstate();
  const rat: Record<string, number | string> = { hp: 5, name: "rat" };
  lualib.luaL_openlibs(L);
  lauxlib.luaL_dostring(L, bytes(source));
  lua.lua_newuserdata(L, 0);
  lauxlib.luaL_newlib(L, {
    __index() {
      const value = rat[lua.lua_tojsstring(L, 2)];
      if (typeof value === "string") lua.lua_pushstring(L, bytes(value));
      else lua.lua_pushinteger(L, value);
      return 1;
    },
    __newindex() {
      rat[lua.lua_tojsstring(L, 2)] = lua.lua_tointeger(L, 3);
      return 0;
    },
  });
  lua.lua_setmetatable(L, 2);
  return repeated(times, () => {
    lua.lua_sethook(L, () => lauxlib.luaL_error(L, bytes("over budget")), lua.LUA_MASKCOUNT, BUDGETS.hook);
    lua.lua_pushvalue(L, 1);
    lua.lua_pushvalue(L, 2);
    assert.equal(lua.lua_pcall(L, 1, 1, 0), lua.LUA_OK);
    const result = lua.lua_tojsstring(L, -1);
    lua.lua_pop(L, 1);
    return result;
  });
};

const wasmoon: Side = async (source, times) => {
  const { LuaFactory } = require("wasmoon");
  const engine = await new LuaFactory().createEngine();
  const fn = engine.doStringSync(source);
  const rat = { hp: 5, name: "rat" };
  return repeated(times, () => fn(rat));
};

function against(name: string, target: number, source: string, times: number, peers: Record<string, Side>): Row {
  return race({
    name,
    target,
    peer: Object.keys(peers)[0],
    async prepare() {
      const sides: Record<string, () => unknown> = {};
      for (const [side, make] of Object.entries({ Tallow: tallow, ...peers })) sides[side] = await make(source, times);
      return sides;
    },
    check: (theirs, ours) => assert.equal(theirs, ours),
  });
}

/** Each file of the folder returns a function that does its work and returns a checksum. */
function programs(name: string, target: number, folder: string): Row {
  return meanOfRaces({
    name,
    target,
    async prepare() {
      const races = [];
      for (const file of readdirSync(folder)) {
        const source = readFileSync(join(folder, file), "utf8");
        const world = new World();
        const fn = world.loadFunction("m", source);
        const ours = () => {
          const checksum = world.sandbox.call(fn, [], BUDGETS.load);
          if (checksum instanceof Failure) throw new Error(`${file} failed at ${problem(checksum)}`);
          return checksum;
        };
        races.push([basename(file, ".lua"), { ours, theirs: await wasmoon(source, 1) }]);
      }
      return Object.fromEntries(races);
    },
    check: (theirs, ours, program) =>
      assert.equal(ours, theirs, `The checksum of ${program} is ${String(ours)}, but wasmoon's is ${String(theirs)}.`),
  });
}

const HOOK = "return function(self) self.hp = self.hp return self.name end";

const PURE = `
  local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
  return function()
    local beasts, names, counts = {}, {}, {}
    for i = 1, 1000 do beasts[i] = { hp = i * 37 % 101, name = "beast" .. i % 50 } end
    table.sort(beasts, function(a, b) return a.hp < b.hp end)
    local total = 0
    for i, beast in ipairs(beasts) do
      total = total + i * beast.hp
      counts[beast.name] = (counts[beast.name] or 0) + 1
      names[#names + 1] = string.format("%d:%s", beast.hp, beast.name:sub(1, 5):upper())
    end
    for _, count in pairs(counts) do total = total + count end
    return total .. " " .. #table.concat(names, ",") .. " " .. fib(18)
  end`;

export const rows = [
  against("1,000 metered hooks of three host calls, beside Fengari", 12, HOOK, 1000, { "stock Fengari": stock }),
  against("1,000 metered hooks of three host calls, beside wasmoon", 8, HOOK, 1000, { wasmoon }),
  against("Metered pure Lua: tables, strings and calls", 2, PURE, 1, { "stock Fengari": stock, wasmoon }),
  programs("Six tuned programs beside wasmoon, geometric mean", 0.5, "test/bench/programs/study"),
  programs("Ten other programs beside wasmoon, geometric mean", 0.4, "test/bench/programs/other"),
];
