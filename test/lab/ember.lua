define.behaviour("hoard", {
  params = { range = { type = "integer", default = 8, min = 1, max = 20 } },
  think = function(self, params, memory)
    local corpse = self:nearest({ kind = "corpse", within = params.range })
    if not corpse then return end
    if self:distance_to(corpse) == 0 then return act.pick_up(corpse) end
    return act.move_towards(corpse)
  end,
})

define.corpse_effect("ember", {
  on_eat = function(corpse, eater)
    eater:add_status("base:resist_fire", 100)
  end,
})

define.monster("ash_kobold", {
  extends = "base:kobold",
  name = "Ash Kobold",
  plural = "Ash Kobolds",
  glyph = "k",
  colour = "#ff7a30",
  level = 2,
  flags = { add = { "IMMUNE_FIRE" } },
  behaviours = { insert = { { "hoard", range = 6 } }, before = "base:melee" },
  corpse_effects = { add = { "ember" } },
})

patch.monster("base:goblin", { speed = { multiply = 1.5 } })

define.layout("islands", {
  params = { count = { type = "integer", default = 12, min = 1, max = 60 } },
  generate = function(grid, params, rng)
    grid:fill("wall")
    for _ = 1, params.count do
      grid:ellipse(rng:int(5, grid.width - 4), rng:int(4, grid.height - 3), 3, 2, "floor")
    end
    grid:connect()
  end,
})

state.deaths = 0
on("death", function(event)
  state.deaths = state.deaths + 1
end)
