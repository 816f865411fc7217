export { EDIT_FILE, MANIFEST } from "../formats/fixtures.ts";

export const RECIPE = `# A fen under the keep.
layoutstyle onion
xsize 24
ysize 18
layoutoptions1 2
symmetry 1
difficulty 3
dungeon_level 1
dungeon_depth 3
`;

export const VAULT = `name: Sunken well
weight: 2
depth: 1-5
rotate: yes
k = monster kobold, hp 5, weight 3 | floor
+ = door
map
#####
#.k.+
#####
`;

/** After a few turns, its save has a record of every kind, and coroutines that wait at every kind of instruction. */
export const KEEPING_MOD = {
  "late.lua": "local n = 0 LATE = {}\nreturn function() n = n + 1 end",
  "init.lua": `local n, list, known = 0, { { 1 }, { 2 }, k = 1 }, cache()
    local yield = coroutine.yield
    local Waits = { __index = yield, __newindex = yield, __add = yield, __concat = yield, __le = yield, __call = yield }
    local it = setmetatable({}, Waits)
    local steps = { coroutine.wrap(function() for i = 1, 99 do yield(function() return i end) end end) }
    state.stats = { n = 0 }
    for _, body in ipairs({
      function(...) for i = 1, 9 do for x = 0.5, 2 do local t = { i, x, it.k, [i] = it + 1, ... } n = #t end end end,
      function() for k in pairs(list) do xpcall(function() pcall(it) it.x = k end, tostring) end end,
      function() for word in ("a b c d e"):gmatch("%a") do n = (word .. it .. word) and it <= it and 1 or 2 end end,
      function() for _ in yield do return it:m() end end,
    }) do on("start", function() steps[#steps + 1] = coroutine.wrap(function() while true do body(1, 2) end end) end) end
    define.behaviour("it", { script = function(self, params)
      local plan, rng = act.move_towards(world.player), world.rng
      give_up_when(function() return n == params end, function()
        walk_to({ x = rng:int(3, 6), y = 3 }) wait_until(function() return world.turn % 2 == 0 end) perform(plan)
      end)
    end })
    on("start", function() for _ = 1, 3 do world.player.location:spawn("rat", world.player, { behaviours = { "it" } }) end end)
    on("turn", function(event)
      for _, step in ipairs(steps) do pcall(step, 1) end
      require("late")()
      list[1][1], list.k, state.stats.n, state.first, state.known, count = n, nil, 1 << 60, list[2], known, 0.5
      after(2, function() state.text = load("return function() return 1 end")() state.turn = event.turn end)
    end)`,
};

export const MODULE = `--- Nests.
local fen = {}

---@alias fen.Ground
---| "wet" # Or nearly.
---| "dry"

---@class fen.Nest: Cell
---@field eggs table<string, integer> By colour.
---@field others? fen.Nest[]

--- Builds one.
---@generic T
---@param nest fen.Nest|Entity
---@param ground? fen.Ground|1|2
---@param rows { [string]: T, done: fun(nest: fen.Nest, ...): boolean? }[]
---@param ... (integer|nil)[]
---@return boolean built # Whether it was.
function fen.build(nest, ground, rows, ...) end

return fen
`;
