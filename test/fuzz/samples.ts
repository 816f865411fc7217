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
tags: wet, deep
once: yes
connect: yes
substitute 1 of . with k:2 or .
shuffle k .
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

/** Vaults in Crawl's format, with a line of every sort that is read. */
export const DES = `# Cellars.
{{
function cellar_setup(e, guard)
  e.tags("cellar")
  e.kmons("g = " .. guard .. " / nothing")
end
}}
default-depth: D:2-9, !D:2, Lair

NAME:    cider_press
TAGS:    no_rotate uniq_press
WEIGHT:  5 (D:3), 20
MONS:    kobold w:5 / moon moth ; dagger, plant
ITEM:    potion of curing / any scroll, q:30 gold
KFEAT:   _ : altar_pomona / deep_water
KITEM:   ! = $ / nothing
SUBVAULT: H : press_corner
SHUFFLE: 12, d!/e_
NSUBST:  ? = 1:? / 2=1. / *:.
SUBST:   ? = T:20 G, x : xcv, \\
         H = .
CLEAR:   '
: if you.depth() > 3 then
SUBST:   w = l
: else
SUBST:   w = wW
: end
: cellar_setup(_G, "goblin")
MAP
'xxxxxxxxxx
xx?.?.wwwdx
@+.1g.w!wex
xx?2?.www_x
 xHHH.mmmmx
 xHHH.m0m*x
 xxxxxxxxxx
ENDMAP

NAME:  press_corner
TAGS:  press_corner allow_dup
SUBST: a = G.
MAP
a.a
.%.
ENDMAP

NAME:   orchard_floor
ORIENT: encompass
MAP
xxxxxxxxx
x{..t..}x
x..ttt.$x
xxxxxxxxx
ENDMAP
`;
