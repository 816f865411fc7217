local listing = require("play.listing")

local UNDERFOOT = { within = 0 }

---@param player Entity
---@return Entity[]
local function underfoot(player)
  return player:around(UNDERFOOT)
end

---@param player Entity
---@return Entity[]
local function within_reach(player)
  local things, below = listing.carried(player), underfoot(player)
  return table.move(below, 1, #below, #things + 1, things)
end

---@param thing Entity
---@return Action
local function take(thing)
  return thing:is("chest") and act.open(thing) or act.pick_up(thing)
end

---@param thing Entity
---@return Action
local function use(thing)
  return thing.kind == "corpse" and act.eat(thing) or act.use(thing)
end

define.command("pick_up", {
  label = "Pick up",
  keys = { "g", "," },
  run = function(player)
    -- Items before corpses, since a corpse usually lies on top of its loot.
    local thing = player:nearest({ kind = "item", within = 0 }) or underfoot(player)[1]
    return thing and take(thing) or "There is nothing here."
  end,
})

define.command("eat", {
  label = "Eat",
  keys = { "e" },
  run = function(player)
    local thing = player:nearest({ kind = "corpse", within = 0 })
      or player:contents({ kind = "corpse" })[1]
      or player:contents({ tag = "food" })[1]
    return thing and use(thing) or "You have nothing to eat."
  end,
})

define.command("use", {
  label = "Use",
  keys = { "a" },
  prompts = { listing.prompt("Use what?", "You carry nothing.", within_reach) },
  run = function(_, thing)
    return use(thing)
  end,
})

define.command("drop", {
  label = "Drop",
  keys = { "d" },
  prompts = { listing.prompt("Drop what?", "You carry nothing.", listing.carried) },
  run = function(_, thing)
    return act.drop(thing)
  end,
})

-- These two are what dropping a row on a list of the inventory gives.
define.command("equip", {
  label = "Wear or wield",
  hidden = true,
  prompts = { listing.prompt("Ready what?", "You carry nothing.", within_reach) },
  run = function(_, thing)
    if thing.kind ~= "item" or not thing.slot then return "That cannot be worn or wielded." end
    return not thing.equipped and act.use(thing) or nil
  end,
})

define.command("stow", {
  label = "Put in the pack",
  hidden = true,
  prompts = { listing.prompt("Stow what?", "There is nothing to stow.", within_reach) },
  run = function(_, thing)
    return thing.equipped and act.use(thing) or not thing.holder and take(thing) or nil
  end,
})

---@param title string
---@param items table[]
---@param empty string
---@param on_drop string
---@return table
local function shelf(title, items, empty, on_drop)
  local list = { type = "list", items = items, empty = empty, on_drop = on_drop }
  return { type = "column", widgets = { { type = "heading", text = title }, list } }
end

define.panel("inventory", {
  title = "Inventory",
  place = "screen",
  draw = function(player)
    local worn, pack, floor = {}, {}, {}
    for _, thing in ipairs(within_reach(player)) do
      local command = thing.holder and "use" or "stow"
      local detail = listing.figures(thing) or (thing.kind == "item" and thing.description ~= "" and thing.description)
      local row = listing.row(thing, { detail = detail or nil, command = command, answers = { thing }, drag = thing })
      table.insert(thing.equipped and worn or thing.holder and pack or floor, row)
    end
    return {
      { type = "text", text = "Choose a thing to use it, or drag it to another list.", colour = "#9a9082" },
      {
        type = "row",
        widgets = {
          shelf("Worn", worn, "Nothing.", "equip"),
          shelf("Pack", pack, "Empty.", "stow"),
          shelf("Floor", floor, "Nothing here.", "drop"),
        },
      },
      ("%d gold"):format(listing.gold(player)),
    }
  end,
})

define.command("inventory", { label = "Inventory", keys = { "i" }, opens = "inventory" })
