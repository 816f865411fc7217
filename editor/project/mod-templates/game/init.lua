-- A whole game. The engine brings sight, time, paths and health, and every rule is here.

-- The world. levels/cellar.recipe gives it a shape.
define.terrain("floor", { name = "floor", glyph = ".", colour = "#9a8868" })
define.terrain("wall", { name = "wall", glyph = "#", background = "#4a3c2a", solid = true, opaque = true })
define.terrain("stairs", { name = "stairs", glyph = "<" })
define.floor_style("earth", { choices = { "floor" } })
define.wall_style("brick", { choices = { "wall" } })
define.exit_style("stairs", { up = { "stairs" }, down = { "stairs" } })
define.monster_style("vermin", { queries = { {} } })
define.branch("cellar", { name = "The Cellar", recipes = { "cellar" } })

-- Who is in it.
define.behaviour("chase", {
  think = function(self)
    local enemy = self:nearest({ enemy = true })
    if not enemy then return act.wander() end
    if self:distance_to(enemy) == 1 then return act.attack(enemy) end
    return act.move_towards(enemy)
  end,
})

define.monster("rat", { name = "Rat", plural = "Rats", glyph = "r", max_hp = 4, behaviours = { "chase" } })

-- A player's behaviours are the game's bot.
define.monster("catcher", {
  name = "Rat Catcher",
  glyph = "@",
  faction = 0,
  frequency = 0,
  max_hp = 30,
  melee_damage = "1d4+1",
  behaviours = { "chase" },
})

-- The goal.
local BOUNTY = 3
state.caught = 0

on("death", function(event)
  if not event.killer or not event.killer.is_player then return end
  state.caught = state.caught + 1
  if state.caught == BOUNTY then event.killer:win() end
end)

-- What the player sees and presses, besides the map and the direction keys.
define.panel("catcher", {
  draw = function(player)
    return {
      { type = "bar", label = "Health", value = player.hp, max = player.max_hp },
      { type = "bar", label = "Rats", value = state.caught, max = BOUNTY },
    }
  end,
})

define.command("wait", {
  label = "Wait",
  keys = { "." },
  run = function()
    return act.wait()
  end,
})

define.game("rat_catcher", {
  title = "Rat Catcher",
  description = "Catch three rats.",
  player = "catcher",
  start = "cellar",
  scenario_legend = { ["#"] = "wall", ["."] = "floor" },
})
