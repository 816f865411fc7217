assert(mods.has("almanac") and mods.version("almanac") == "1.0.0")

local Tally = register_metatable("Tally", {})
Tally.__index = Tally

function Tally:add(name)
  self[name] = (self[name] or 0) + 1
end

state.ticks = 0
state.omens = settings.omens
state.heard = setmetatable({}, Tally)

declare.field("monster", "courage", { type = "integer", default = 5, min = 0, max = 10, section = "Mind", order = 1 })
declare.defaults("monster", { sight = 6 })
declare.kind("rune", { doc = "A word of power.", fields = { power = { type = "integer", default = 1 } } })
define.rune("dawn", { power = 2 })
patch.rune("dawn", { power = { multiply = 3 } })

patch.each("monster", function(def)
  if def.mod == "almanac" and def.id == "almanac:crow" then def.courage = { add = def.level } end
  if def.id == "almanac:crow" then def:set_default("plural", "Crows") end
end)

define.edit_line("N", { columns = { "courage", "name", "plural" } })
define.edit_line("G", { columns = { "glyph", { field = "max_hp", multiply = 10 } } })
define.edit_line("F", { field = "flags" })

define.migration("rooks_renamed", {
  renames = { monster = { rook = "almanac:crow" } },
  fields = { monster = { nerve = "courage" } },
  run = function()
    state.migrated = true
  end,
})
