import { type Grammar, lines, words } from "../lua/reference/grammar.ts";

/** A mod's prelude. `show` describes all that Lua can tell of a value, with objects numbered as they are first met. */
const PRELUDE = `local a, b, c = 0, { 1, 2, k = {} }, nil
state.t, G = { n = 1, b }, { x = 1 }
local kept = state.t
local Class = { __index = function(_, k) return k end, __add = function(x) return coroutine.isyieldable() and coroutine.yield(x) or 1 end }
local function tab(v) return type(v) == "table" and v or b end
local function num(v) return type(v) == "number" and v or 1 end
local function show(...)
  local seen, order, out = {}, {}, {}
  local function word(v)
    if type(v) == "number" or type(v) == "string" or not v or v == true then return tostring(v):gsub(": %w+", ""):sub(1, 60) end
    if not seen[v] then order[#order + 1] = v seen[v] = #order end
    return (type(v) == "thread" and coroutine.status(v) or type(v)) .. seen[v]
  end
  for i = 1, select("#", ...) do out[#out + 1] = word((select(i, ...))) end
  for i, t in ipairs(order) do
    if i > 30 then break end
    if type(t) == "table" then
      out[#out + 1] = "{" .. rawlen(t) .. word(getmetatable(t))
      for k, v in next, t do out[#out + 1] = word(k) .. "=" .. word(v) end
    end
  end
  print(table.concat(out, " "))
end
local depth = 0
local function use(v, ...)
  if depth > 3 then return end
  depth = depth + 1
  local results = table.pack(pcall(type(v) == "thread" and coroutine.resume or v, v, ...))
  depth = math.max(0, depth - 1)
  return table.unpack(results, 2, math.min(results.n, 4))
end
local function use_all(...)
  for _, v in pairs({ ... }) do if type(v) == "function" or type(v) == "thread" then show(use(v)) end end
end
local function pause(...) if coroutine.isyieldable() then return coroutine.yield(...) end end`;

/** Programs that keep values of every sort in every sort of place, and change them in every sort of hook. */
export const STATEFUL: Grammar = {
  program: [
    `${PRELUDE}
@loading{0,3}
define.behaviour("it", { script = function(self, _, memory) local x, y = memory, self @waiting{1,4} end })
on("start", function() local x, y @living{1,3} for _ = 1, 2 do world.player.location:spawn("rat", { x = 4, y = 3 }, { faction = 0, behaviours = { "it" } }) end end)
on("turn", function(event) local x, y = event, nil @safe{2,6} use_all(a, c, G.x, H, b.k, state.v, kept.n, world.player.data.d) show(a, b, c, G, H, state, kept, world.player.data) end)
define.panel("p", { draw = function() local x, y @safe{0,2} return {} end })`,
  ],
  loading: ["do local x, y = 1, {} @safe end\n", "do local x, y = 0 on('turn', function() @safe show(x, y) end) end\n"],
  living: ["pcall(function() @place = @runnable end) "],
  safe: ["pcall(function() @statement end) "],
  place: words`a c x y H G.x G[1] b[1] b[#b+1] b.k state.v state.t kept.n kept[2] tab(c).f tab(a)[x] world.player.data.d require("late").v`,
  scalar: words`1 nil 2.5 "s" true -0.0 1<<40 num(a)+1 num(x)*2 math.random(9)`,
  value: lines`
    @scalar
    @place
    @place
    b
    kept
    { @value, k = @value }
    setmetatable({}, Class)
    @runnable
    @runnable
    @runnable
    use(@place, @scalar)
    world.player
    world.player.behaviours
    act.move(1, 0)`,
  runnable: lines`
    ("p q r"):gmatch("%a")
    function(...) @safe{0,2} return @value end
    (function() local y = @scalar return function() y = num(y) + 1 return y end end)()
    coroutine.create(function(...) @yielding{1,3} end)
    coroutine.wrap(function(...) @yielding{1,3} end)
    load("local n = 0 return function() n = n + 1 return n end")()
    require("late").next`,
  statement: lines`
    @place = @scalar
    @place = @value
    @place = @value
    @place = @value
    show(use(@place))
    show(use(@place))
    table.insert(tab(@place), 1, @value)
    table.remove(tab(@place), 1)
    setmetatable(tab(@place), Class)
    after(2, function() @safe show(x, y) end)`,
  yielding: lines`
    pause(@scalar)
    @safe pause(x)
    for i = 1, 3 do local x = i @safe pause(function() x = num(x) + 1 return x end) end
    for k, v in pairs(tab(@place)) do @safe pause(k, v) end
    pcall(function() @yielding error("e") end)
    do local t = { pause(1), setmetatable({}, Class) + 1, pause(2) } show(t) end
    while true do @yielding pause() end`,
  waiting: lines`
    perform(act.wander())
    @safe show(perform(), x, y)
    for i = 1, 2 do @waiting show(i) end
    walk_to({ x = math.random(3, 6), y = 2 })
    wait_until(function() @safe return world.turn % 3 == 0 end)
    show(give_up_when(function() return world.turn % 4 == 0 end, function() @waiting @waiting end))
    @yielding`,
};

export const LATE_MODULE = "local n, M = 0, { v = {} }\nfunction M.next() n = n + 1 return n end\nreturn M";
