-- A whole mod in four short parts. Every edit shows at once.

-- 1. A mind. On each turn, `think` chooses what to do.
define.behaviour("drawn_to_light", {
  think = function(self)
    local light = self:nearest({ enemy = true, unseen = true })
    if light then
      return act.move_towards(light) -- Try move_away.
    end
  end,
})

-- 2. A monster with that mind. Walk into it to strike it.
define.monster("moth", {
  name = "Candle Moth",
  plural = "Candle Moths",
  glyph = "m",
  colour = "#ffc86e",
  max_hp = 12,
  behaviours = { "drawn_to_light" },
  corpse_effects = { "afterglow" },
})

-- 3. What its corpse does. Stand on one and press e to eat.
define.corpse_effect("afterglow", {
  on_eat = function(_, eater)
    eater:heal(5)
    message("A small warmth spreads through you.")
  end,
})

-- 4. The shape of a level. levels/hall.recipe asks for it.
define.layout("hall", {
  generate = function(grid, _, rng)
    local x, y = (grid.width + 1) / 2, (grid.height + 1) / 2
    grid:ellipse(x, y, x - 2, y - 2, "floor")

    local pillars = 8 -- Try 60.
    for _ = 1, pillars do
      grid:set(rng:int(2, grid.width), rng:int(2, grid.height), "wall")
    end
    grid:set_entry(grid.width // 2, grid.height // 2)
  end,
})
