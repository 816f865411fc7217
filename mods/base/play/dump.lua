-- The character dump: who the player is and whom they have beaten, as a screen and at the end.

local listing = require("play.listing")
local quest = require("dungeon.quest")

--- For each name, in the order of the first kill: `{ name, plural, count }`.
state.defeated = {}

on("death", function(event)
  local victim, killer = event.victim, event.killer
  if victim.is_player then
    state.fate = "Killed by " .. (killer and killer.valid and killer:a_name() or event.cause or "misadventure")
  elseif killer == world.player and victim.kind == "monster" then
    for _, foe in ipairs(state.defeated) do
      if foe.name == victim.name then
        foe.count = foe.count + 1
        return
      end
    end
    table.insert(state.defeated, { name = victim.name, plural = victim.plural, count = 1 })
  end
end, { only_players = true })

---@param player Entity
---@return any[]
local function dump(player)
  local carried, foes, total = {}, {}, 0
  for index, thing in ipairs(listing.carried(player)) do
    carried[index] = { text = thing:a_name(), detail = thing.equipped and "(equipped)" or nil }
  end
  for index, foe in ipairs(state.defeated) do
    foes[index] = { text = foe.count .. " " .. (foe.count == 1 and foe.name or foe.plural) }
    total = total + foe.count
  end
  local seals = quest.seals()
  return {
    ("%s, level %d, with %d experience and %d gold."):format(
      player.name,
      player.level,
      state.experience,
      listing.gold(player)
    ),
    ("%s in %s, on turn %d."):format(state.fate or "Last seen", player.location.name, world.turn),
    ("Health %d of %d, damage %s, armour %d%%, evasion %d."):format(
      player.hp,
      player.max_hp,
      player.melee_damage,
      player.armour,
      player.evasion
    ),
    "Seals: " .. (seals[1] and table.concat(seals, ", ") or "none") .. ".",
    { type = "heading", text = "Defeated Foes" },
    { type = "list", items = foes, empty = "None." },
    ("Total: %d %s defeated"):format(total, total == 1 and "creature" or "creatures"),
    { type = "heading", text = "Belongings" },
    { type = "list", items = carried, empty = "None." },
  }
end

define.panel("character", { title = "Character", place = "screen", draw = dump })
define.panel("ending", { place = "ending", draw = dump })
define.command("character", { label = "Character", keys = { "C", "@" }, opens = "character" })
