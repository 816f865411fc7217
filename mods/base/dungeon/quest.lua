--- The way to win: a branch's boss yields its seal, and seals open deeper branches.
--- Other mods can `require("base:dungeon.quest")`, and their branches join by these fields.
---@class base.quest
local quest = {}

local HOME = "base:town"
local NEWS = "#ffc86e"

declare.field("branch", "boss", { type = "id", kind = "monster", doc = "Killing it in this branch wins the seal." })
declare.field("branch", "seal", { type = "string", default = "seal", doc = "The name of what its boss yields." })
declare.field("branch", "ends_game", { type = "boolean", default = false, doc = "Killing its boss wins the game." })
declare.field("branch", "opened_by", {
  type = "list",
  of = { type = "id", kind = "branch" },
  default = {},
  doc = "It is shut until the seal of any one of these is won.",
})

define.terrain("portal_home", { name = "portal to town", glyph = ">", colour = "#fff4dc", background = "#8a5a1a" })

--- The ids of the branches whose boss is dead.
state.cleared = {}

---@param branch Definition
---@return boolean
local function is_open(branch)
  for _, id in ipairs(branch.opened_by) do
    if state.cleared[id] then return true end
  end
  return #branch.opened_by == 0
end

--- A branch's name, for the middle of a sentence.
---@param branch Definition
---@return string
local function called(branch)
  return ((branch.name or branch.id):gsub("^The ", "the "))
end

---@param branch Definition
---@return string
local function why_shut(branch)
  local seals = {}
  for index, id in ipairs(branch.opened_by) do
    seals[index] = "the " .. defs.get("branch", id).seal
  end
  return ("The way to %s is shut. It opens to %s."):format(called(branch), table.concat(seals, " or "))
end

--- Whether the way to a branch has been opened.
---@param id string
---@return boolean
function quest.is_open(id)
  return is_open(defs.get("branch", id))
end

--- Whether a monster is the boss of the branch that it is in.
---@param monster Entity
---@return boolean
function quest.is_boss(monster)
  local branch = monster.location and monster.location.branch
  return branch ~= nil and defs.get("branch", branch).boss == monster.def.id
end

--- What the player learns at the gate of a branch.
---@param id string
---@return string
function quest.sign(id)
  local branch = defs.get("branch", id)
  if not is_open(branch) then return why_shut(branch) end
  return ("This gate leads to %s.%s"):format(called(branch), state.cleared[branch.id] and " You hold its seal." or "")
end

--- The names of the seals that have been won.
---@return string[]
function quest.seals()
  local seals = {}
  for _, branch in ipairs(defs.all("branch")) do
    if state.cleared[branch.id] and not branch.ends_game then seals[#seals + 1] = branch.seal end
  end
  return seals
end

--- The id of the open branch whose living boss is of the highest level. Nothing once the game is won.
---@return string?
function quest.next_branch()
  local best, highest = nil, -1
  for _, branch in ipairs(defs.all("branch")) do
    if state.cleared[branch.id] then
      if branch.ends_game then return nil end
    elseif branch.boss and is_open(branch) then
      local level = defs.get("monster", branch.boss).level
      if level > highest then
        best, highest = branch.id, level
      end
    end
  end
  return best
end

--- One sentence on what to do now: finish the branch that the player is in, or else the next.
---@return string
function quest.goal()
  local here = world.player.location and world.player.location.branch
  local id = here and defs.get("branch", here).boss and not state.cleared[here] and here or quest.next_branch()
  if not id then return "The lights are safe." end
  local branch = defs.get("branch", id)
  return ("Defeat the %s in %s."):format(defs.get("monster", branch.boss).name, called(branch))
end

--- The cell of the exit to take from a level. Nothing at the foot of a branch whose boss lives.
---@param level Level
---@return Cell?
function quest.way_on(level)
  local done = state.cleared[level.branch or ""]
  local wanted = done and HOME or level.branch == HOME and quest.next_branch()
  local otherwise
  for _, exit in ipairs(level:exits()) do
    if wanted and exit.branch == wanted then return exit.cell end
    if exit.role == (done and "back" or "onward") then otherwise = exit.cell end
  end
  return otherwise
end

--- Opens a way home on the free cell nearest to a place that is no exit already.
---@param level Level
---@param place Entity
local function open_portal(level, place)
  local exits = {}
  for _, exit in ipairs(level:exits()) do
    exits[exit.cell.x .. "," .. exit.cell.y] = true
  end
  for _, cell in ipairs(level:cells_near(place, 8)) do
    if level:is_free(cell) and not exits[cell.x .. "," .. cell.y] and place:can_see(cell) then
      level:set_terrain(cell, "portal_home")
      level:add_exit(cell, HOME)
      message("A portal to town opens.", NEWS)
      return
    end
  end
end

define.quest("last_light", {
  title = "The Last Light",
  description = "Something in the Abyss is putting out the lights of the world. Three seals open the way to it.",
  stages = {
    { id = "first_seal", text = "Win a seal in the Fortress, to the east, or in the Wilderlands, to the west." },
    { id = "second_seal", text = "Win a second seal in the Keep or the Mausoleum, to the north." },
    { id = "third_seal", text = "Win a third seal on one of the four planes, whose gates are in the north hall." },
    { id = "abyss", text = "Go down into the Abyss, by the south gate, and kill what lives at its foot." },
    { id = "won", text = "The lights are safe.", ends = "done" },
  },
})

--- The stage follows the gates and not the seals, as another mod's seal may open one.
local function update_journal()
  local stage = quest.is_open("abyss") and "abyss"
    or quest.is_open("plane_of_fire") and "third_seal"
    or quest.is_open("keep") and "second_seal"
    or "first_seal"
  quests.advance("last_light", stage)
end

define.migration("journal", {
  run = function()
    -- A game that is built on this one may never come to Wickham.
    local branch = world.player.location and world.player.location.branch
    if next(state.cleared) or (branch and defs.get("branch", branch).mod == "base") then update_journal() end
  end,
})

on("start", function()
  if world.player.location and world.player.location.branch == HOME then
    message("Something in the Abyss is putting out the lights of the world. Three seals open the way to it.", NEWS)
    update_journal()
  end
end)

on("leave", function(event)
  local from = event.entity.location.branch
  local branch = event.branch and defs.get("branch", event.branch)
  local entering = branch and branch.entrance and branch.entrance.branch == from
  if branch and entering and not is_open(branch) then event.refusal = why_shut(branch) end
end)

-- A boss that no vault has placed waits on the last level, far from the way in.
on("arrive", function(event)
  local level = event.level
  local boss = event.first and level.branch and defs.get("branch", level.branch).boss
  if not boss or state.cleared[level.branch] or level:entities({ def = boss })[1] then return end
  for _, exit in ipairs(level:exits()) do
    if exit.role == "onward" then return end
  end
  local far = level:random_cell({ from = event.entity, min_steps = 20 }) or level:random_cell({ from = event.entity })
  level:spawn(boss, far or event.entity)
end, { only_players = true })

on("death", function(event)
  local victim = event.victim
  local level = victim.location
  local branch = level and level.branch and defs.get("branch", level.branch)
  if not branch or branch.boss ~= victim.def.id or state.cleared[branch.id] then return end
  state.cleared[branch.id] = true
  if branch.ends_game then
    quests.advance("last_light", "won")
    message("Far above, one window after another fills with light. You have won.", NEWS)
    play_sound("victory")
    world.player:win()
  else
    message(("The %s is yours."):format(branch.seal), NEWS)
    update_journal()
    -- From inside a wall it could open on the wrong side, or nowhere.
    local is_buried = level:terrain_at(victim).solid and world.player.location == level
    open_portal(level, is_buried and world.player or victim)
  end
end, { priority = -10 })

return quest
