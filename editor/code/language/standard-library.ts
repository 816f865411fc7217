import type { FunctionDeclaration, PropertyDeclaration } from "../../../src/protocol/declarations.ts";
import { LUA_52_FUNCTIONS } from "../../../src/protocol/lua52.ts";
import type { Schema } from "../../../src/protocol/schema.ts";

// What the sandbox offers of Lua's own library. A test holds the names to those of a real sandbox.
const FUNCTIONS = `
assert(value, message?) Raises an error if the value is nil or false, and otherwise gives it back.
collectgarbage() Does nothing here.
error(message, level?) Raises an error.
getmetatable(value) A value's metatable.
ipairs(list) Goes through a list from 1, up to its first nil.
load(text, name?, mode?, env?) Compiles Lua text into a function.
next(table, key?) The key and value after this key.
pairs(table) Goes through a table: first its list in order, then the other keys as they were added.
pcall(f, ...) Calls a function, and gives false and the error in place of raising it.
print(...) Writes a line to the console.
rawequal(a, b) Compares with no metamethod.
rawget(table, key) Reads with no metamethod.
rawlen(value) A length, with no metamethod.
rawset(table, key, value) Writes with no metamethod.
require(module) Runs a file once, and gives what it returned: "ai.hoard" is the mod's own, "base:combat" a dependency's.
select(index, ...) The arguments from this one on or, with "#", their number.
setmetatable(table, metatable) Sets a metatable. It is saved only if it is named with register_metatable.
tonumber(value, base?) A number from text, or nil.
tostring(value)$ A value as text.
type(value)$ The name of a value's type.
unpack(list, from?, to?) The items of a list, as separate values.
xpcall(f, handler, ...) Like pcall, with a function that is given the error.
coroutine.create(f) Makes a coroutine. It cannot be saved.
coroutine.isyieldable() Whether the running code may yield.
coroutine.resume(coroutine, ...) Runs a coroutine until it yields or ends.
coroutine.running() The running coroutine.
coroutine.status(coroutine)$ "running", "suspended", "normal" or "dead".
coroutine.wrap(f) A function that resumes a new coroutine on each call.
coroutine.yield(...) Hands values back to whoever resumed this coroutine.
debug.getinfo(level, options?) The file, line and name of a running call, or of a function.
debug.traceback(message?, level?)$ The calls that led here, as text.
io.flush() Ends the line that is being written.
io.write(...) Writes to the console, with no line break.
math.abs(x) A number without its sign.
math.acos(x) The angle with this cosine, in radians.
math.asin(x) The angle with this sine, in radians.
math.atan(y, x?) The angle of y over x, in radians.
math.ceil(x) Rounds up.
math.cos(radians) The cosine.
math.deg(radians) Radians as degrees.
math.exp(x) e to this power.
math.floor(x) Rounds down.
math.fmod(x, y) The remainder, with the sign of x.
math.log(x, base?) The logarithm, by default the natural one.
math.max(...) The greatest.
math.min(...) The least.
math.modf(x) The whole part and the fraction.
math.rad(degrees) Degrees as radians.
math.random(m?, n?) From the mod's saved stream: a fraction, a whole number from 1 to m, or one from m to n.
math.randomseed(seed) Moves this mod's stream.
math.sin(radians) The sine.
math.sqrt(x) The square root.
math.tan(radians) The tangent.
math.tointeger(x) The number as an integer, or nil if it is not whole.
math.type(x) "integer" or "float".
math.ult(a, b) Whether a is less than b, taking both as unsigned.
os.clock() Seconds on the game's clock.
os.date(format?, time?) A time on the game's clock, in UTC.
os.difftime(later, earlier) The seconds between two times.
os.getenv(name) Always nil.
os.time(date?) The time on the game's clock.
string.byte(text, from?, to?) The codes of some bytes.
string.char(...)$ Text from the codes of its bytes.
string.find(text, pattern, from?, plain?) Where a pattern first matches, and its captures.
string.format(format, ...)$ Fills in %d, %s, %.1f and their kin.
string.gmatch(text, pattern) Goes through the matches of a pattern.
string.gsub(text, pattern, replacement, most?)$ Replaces the matches of a pattern.
string.len(text) Its length in bytes.
string.lower(text)$ In lower case.
string.match(text, pattern, from?) The first match of a pattern, or its captures.
string.pack(format, ...)$ Values as binary text.
string.packsize(format) The size of what a format packs.
string.rep(text, count, separator?)$ Repeated.
string.reverse(text)$ Its bytes backwards.
string.sub(text, from, to?)$ A part of it. Negative places count from the end.
string.unpack(format, text, from?) Values from binary text.
string.upper(text)$ In upper case.
table.concat(list, separator?, from?, to?)$ Joins strings and numbers.
table.insert(list, place?, value) Adds an item, by default at the end.
table.move(list, from, to, target, other?) Copies a run of items.
table.pack(...) A list of the arguments, with their number in n.
table.remove(list, place?) Takes an item out, by default the last, and gives it.
table.sort(list, before?) Sorts in place. Equal items keep their order.
table.unpack(list, from?, to?) The items of a list, as separate values.
utf8.char(...)$ Text from code points.
utf8.codepoint(text, from?, to?) The code points of some characters.
utf8.codes(text) Goes through the characters, with their places.
utf8.len(text, from?, to?) The number of characters.
utf8.offset(text, n, from?) The byte at which a character starts.`;

const VALUES: Readonly<Record<string, string>> = {
  _G: "This mod's globals.",
  _VERSION: '"Lua 5.3".',
  "io.stderr": "Writes to the console.",
  "io.stdout": "Writes to the console.",
  "math.huge": "Infinity.",
  "math.maxinteger": "9223372036854775807, the greatest integer.",
  "math.mininteger": "-9223372036854775808, the least integer.",
  "math.pi": "3.14159…",
  "package.config": "For libraries that read it.",
  "package.loaded": "The modules that have run, by name.",
  "package.path": "For libraries that read it. require does not follow it.",
  "package.preload": "Functions that stand in for modules, by name.",
  "utf8.charpattern": "A pattern for one character.",
};

/** A `$` after the brackets says that it gives a string. */
function declarationOf(line: string): FunctionDeclaration {
  const [, name = "", list = "", givesText, doc = ""] = /^([\w.]+)\((.*?)\)(\$)? (.*)$/.exec(line) ?? [];
  const params = list
    .split(", ")
    .filter((param) => param !== "")
    .map((param): [string, Schema] => [param.replace("?", ""), { type: "any", optional: param.endsWith("?") }]);
  return { name, doc, example: "", params: Object.fromEntries(params), returns: givesText ? [{ type: "string" }] : [] };
}

const older = LUA_52_FUNCTIONS.map(([name, params, , doc]) => `${name}(${params}) ${doc}`);
const functions = [...FUNCTIONS.trim().split("\n"), ...older].map(declarationOf);
const values = Object.entries(VALUES).map(([name, doc]): PropertyDeclaration => ({
  name,
  doc,
  schema: { type: "any" },
  writable: false,
}));
const libraries = new Set([...functions, ...values].flatMap(({ name }) => name.split(".").slice(0, -1)));

export const STANDARD_LIBRARY = {
  functions,
  values,
  namespaces: [...libraries].map((name) => ({ name, doc: `Lua's ${name} library.` })),
};
