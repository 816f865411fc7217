local belongings = require("play.belongings")

local UNDERFOOT = { within = 0 }

---@param text string
---@return Prompt[]
local function choose_carried(text)
  ---@param player Entity
  ---@return Option[]
  local function carried(player)
    return belongings(player, true)
  end
  return { { type = "choice", text = text, options = carried, empty = "You carry nothing." } }
end

define.command("wait", {
  label = "Wait",
  keys = { ".", "5" },
  run = function()
    return act.wait()
  end,
})

define.command("take_exit", {
  label = "Take stairs",
  keys = { ">", "<", "Enter" },
  run = function()
    return act.take_exit()
  end,
})

define.command("pick_up", {
  label = "Pick up or open",
  keys = { "g", "," },
  run = function(player)
    local things = player:around(UNDERFOOT)
    -- Items before corpses, since a corpse usually lies on top of its loot.
    local thing = player:nearest({ kind = "item", within = 0 }) or things[1]
    if not thing then return "There is nothing here." end
    return thing:is("chest") and act.open(thing) or act.pick_up(thing)
  end,
})

define.command("eat", {
  label = "Eat corpse",
  keys = { "e" },
  run = function(player)
    local corpse = player:nearest({ kind = "corpse", within = 0 }) or player:contents({ kind = "corpse" })[1]
    return corpse and act.eat(corpse) or "There is no corpse here, and you carry none."
  end,
})

define.command("use", {
  label = "Use item",
  keys = { "i" },
  prompts = choose_carried("Use what?"),
  run = function(_, thing)
    return thing.kind == "corpse" and act.eat(thing) or act.use(thing)
  end,
})

define.command("drop", {
  label = "Drop",
  keys = { "d" },
  prompts = choose_carried("Drop what?"),
  run = function(_, thing)
    return act.drop(thing)
  end,
})

define.command("close", {
  label = "Close door",
  keys = { "c" },
  prompts = { { type = "direction", text = "Close the door in which direction?" } },
  run = function(player, way)
    return act.close({ x = player.x + way.dx, y = player.y + way.dy })
  end,
})

define.command("search", {
  label = "Search",
  keys = { "s" },
  run = function()
    return act.perform("search")
  end,
})

define.command("explore", {
  label = "Explore",
  keys = { "o" },
  repeats = true,
  run = function(player)
    return player:nearest({ enemy = true, asleep = false }) and "Not with an enemy in sight." or act.explore()
  end,
})

on("move", function(event)
  local thing = event.entity == world.player and event.entity:nearest(UNDERFOOT)
  if thing then message("You see " .. thing:a_name() .. " here.", "#9a9082") end
end)
