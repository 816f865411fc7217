local quest = require("dungeon.quest")
local colours = require("rules.colours")
local hunger = require("play.hunger")
local mana = require("play.mana")

local DANGER = { enemy = true, asleep = false }

define.command("wait", {
  label = "Wait",
  keys = { ".", "5" },
  run = function()
    return act.wait()
  end,
})

define.command("rest", {
  label = "Rest",
  keys = { "r" },
  repeats = true,
  run = function(player)
    if player:nearest(DANGER) then return "Not with an enemy in sight." end
    if hunger.is_starving(player) then return "You are too hungry to rest." end
    local rested = player.hp == player.max_hp and mana.of(player) == player.max_mana
    return rested and "You are rested." or act.wait()
  end,
})

--- The nearest treasure in sight that the player has not let fall, and knows a way to.
---@param player Entity
---@return Entity?
local function find(player)
  local discarded = player.data.discarded or {}
  for _, item in ipairs(player:around({ kind = "item" })) do
    local wanted = item.portable and not discarded[item.id]
    if wanted and (player:distance_to(item) == 0 or player:can_travel_to(item)) then return item end
  end
end

on("drop", function(event)
  -- Not on the item, as a stack with data would not merge again.
  local data = event.actor.data
  data.discarded = data.discarded or {}
  data.discarded[event.item.id] = true
end, { only_players = true })

define.command("explore", {
  label = "Explore",
  keys = { "o" },
  repeats = true,
  run = function(player)
    if player:nearest(DANGER) then return "Not with an enemy in sight." end
    local item = find(player)
    if item then player.data.fetching = { x = item.x, y = item.y } end
    if item and player:distance_to(item) == 0 then return act.pick_up(item) end
    -- It goes on when the item slips out of view, or it would dither at the edge of sight.
    local goal = player.data.fetching
    if goal and player:can_travel_to(goal) then return act.travel(goal) end
    player.data.fetching = nil
    return act.explore()
  end,
})

--- The exit underfoot, or else the nearest known one that leads on, or back. A shut gate leads nowhere, and
--- from the town, the way on is towards a seal.
---@param player Entity
---@param back boolean
---@return Cell?
local function exit_for(player, back)
  local best
  for _, exit in ipairs(player.location:exits()) do
    if player:distance_to(exit.cell) == 0 then return exit.cell end
    local nearer = not best or player:distance_to(exit.cell) < player:distance_to(best)
    local leads = (exit.role == "back") == back and (not exit.branch or quest.is_open(exit.branch))
    local is_detour = player.location.branch == "base:town" and exit.branch and not defs.get("branch", exit.branch).boss
    if nearer and leads and not is_detour and player:can_travel_to(exit.cell) then best = exit.cell end
  end
  return best
end

define.command("take_exit", {
  label = "Take stairs",
  keys = { ">", "<", "Enter" },
  run = function()
    return act.take_exit()
  end,
})

define.command("find_exit", {
  label = "Go to stairs",
  keys = { "G" },
  repeats = true,
  run = function(player)
    local cell = exit_for(player, false) or exit_for(player, true)
    if not cell then return "You know of no stairs." end
    return player:distance_to(cell) == 0 and "You are at the stairs." or act.travel(cell)
  end,
})

define.command("fire", {
  label = "Shoot",
  keys = { "f" },
  prompts = { { type = "target", text = "Shoot at what?" } },
  run = function(player, target)
    if not target.id or target == player then return "There is nobody there to shoot." end
    return act.perform("shoot", { target = target })
  end,
})

--- A prompt for one of the player's spells, those that are aimed or those that are not.
---@param aimed boolean
---@return Prompt
local function spell_prompt(aimed)
  ---@param player Entity
  ---@return Option[]
  local function options(player)
    local known = {}
    for _, id in ipairs(player.spells) do
      local spell = defs.get("spell", id)
      if spell.aimed == aimed then
        local disabled = mana.of(player) < spell.cost and "You have too little mana." or nil
        local detail = spell.cost .. " mana. " .. spell.description
        known[#known + 1] = { text = spell.name, detail = detail, value = id, disabled = disabled }
      end
    end
    return known
  end
  return { type = "choice", text = "Cast what?", options = options, empty = "You know no such spell." }
end

define.command("cast", {
  label = "Cast at",
  keys = { "z" },
  prompts = { spell_prompt(true), { type = "target", text = "Cast it at what?" } },
  run = function(player, spell, target)
    return act.perform("invoke", { spell = spell, target = target.id and target ~= player and target or nil })
  end,
})

define.command("cast_on_self", {
  label = "Cast on self",
  keys = { "Z" },
  prompts = { spell_prompt(false) },
  run = function(_, spell)
    return act.perform("invoke", { spell = spell })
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

on("move", function(event)
  local player = event.entity
  local purse = player:nearest({ def = "gold", within = 0 })
  if purse then
    message("You pocket " .. purse:a_name() .. ".", colours.quiet)
    player:give(purse)
    player:play_sound("coin")
  end
  local thing = player:nearest({ within = 0 })
  if thing then message("You see " .. thing:a_name() .. " here.", colours.quiet) end
end, { only_players = true })
