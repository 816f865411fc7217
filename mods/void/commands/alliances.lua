local alliances = require("rules.alliances")
local asking = require("commands.asking")
local empires = require("rules.empires")
local news = require("rules.news")
local orders = require("tasks.orders")

--- A board keeps its first message, and this many of the latest.
local KEPT = 30

---@param id any
---@return void.Alliance?
local function find(id)
  for _, alliance in ipairs(state.alliances) do
    if alliance.id == id then return alliance end
  end
end

--- Who may give a command: each gives the reason why an empire may not.
---@type table<string, fun(alliance: void.Alliance, empire: integer): string?>
local WHO = {}

function WHO.member(alliance, empire)
  if not alliances.has(alliance, empire) then return "You are not a member." end
end

function WHO.outsider(alliance, empire)
  if alliances.has(alliance, empire) then return "You are a member." end
  if not alliance.is_public then return "Only its leader can add you." end
end

function WHO.leader(alliance, empire)
  return WHO.member(alliance, empire) or alliances.leader(alliance) ~= empire and "Only its leader can." or nil
end

function WHO.voter(alliance, empire)
  return alliance.is_public and "A public alliance is led by its founder." or WHO.member(alliance, empire)
end

function WHO.doorkeeper(alliance, empire)
  return alliance.is_public and "Anyone can be in a public alliance." or WHO.leader(alliance, empire)
end

function WHO.writer(alliance, empire)
  return (alliance.read_only and WHO.leader or WHO.member)(alliance, empire)
end

--- Every command on an alliance, in the order of its screen's buttons.
---@type { id: string, label: string, why_not: fun(alliance: void.Alliance, empire: integer): string? }[]
local COMMANDS = {}

---@param id string
---@param label string
---@param who string
---@param prompt? Prompt
---@param run fun(alliance: void.Alliance, empire: integer, answer: any): string?
local function command(id, label, who, prompt, run)
  COMMANDS[#COMMANDS + 1] = { id = "void:" .. id, label = label, why_not = WHO[who] }
  define.command(id, {
    label = label,
    hidden = true,
    interrupt = true,
    prompts = { orders.NUMBER, prompt },
    run = function(player, number, answer)
      local alliance, empire = find(number), empires.of(player).index
      if not alliance then return "There is no such alliance." end
      return WHO[who](alliance, empire) or run(alliance, empire, answer)
    end,
  })
end

local NAME = { type = "text", text = "What is its name?", max = 40 }
local SORTS = {
  { text = "Private", detail = "Its members are allies, and elect a leader.", value = "private" },
  { text = "Private, read-only", detail = "The same, and only the leader posts.", value = "private read-only" },
  { text = "Public", detail = "A board that anyone can join.", value = "public" },
  { text = "Public, read-only", detail = "The same, and only you post.", value = "public read-only" },
}

define.command("found_alliance", {
  label = "Found an alliance",
  hidden = true,
  interrupt = true,
  prompts = {
    NAME,
    {
      type = "choice",
      text = "Of which sort?",
      options = function()
        return SORTS
      end,
    },
  },
  run = function(player, name, sort)
    if not name:find("%S") then return "It needs a name." end
    alliances.found(empires.of(player).index, name, sort:find("public") ~= nil, sort:find("read") ~= nil)
  end,
})

command("join_alliance", "Join", "outsider", nil, function(alliance, empire)
  table.insert(alliance.members, empire)
end)

command("post", "Post", "writer", { type = "text", text = "Your message:" }, function(alliance, empire, text)
  if not text:find("%S") then return "There is nothing to post." end
  table.insert(alliance.messages, { author = empire, text = text })
  if #alliance.messages > KEPT + 1 then table.remove(alliance.messages, 2) end
  for _, member in ipairs(alliance.members) do
    if member ~= empire then
      news.tell(member, state.empires[empire].player.name .. " has posted to " .. alliance.name .. ".")
    end
  end
end)

--- Asks for a member.
---@param text string
---@return Prompt
local function which_member(text)
  ---@param player Entity
  ---@param number integer
  ---@return Option[]
  local function options(player, number)
    local alliance, list = find(number), {}
    for index, member in
      ipairs(alliance and alliances.has(alliance, empires.of(player).index) and alliance.members or {})
    do
      list[index] = { text = state.empires[member].player.name, value = member }
    end
    return list
  end
  return { type = "choice", text = text, options = options, empty = "You are not a member." }
end

command("vote", "Vote", "voter", which_member("Who should lead?"), function(alliance, empire, choice)
  alliance.votes[empire] = choice
end)

local OUTSIDER = asking.empire("Add whom?", function(_, other, number)
  local alliance = find(number)
  return alliance and not alliances.has(alliance, other)
end)

command("add_member", "Add", "doorkeeper", OUTSIDER, function(alliance, _, other)
  table.insert(alliance.members, other)
  alliance.added[other] = world.turn
  news.tell(other, "You have been made a member of " .. alliance.name .. ".", "good")
end)

command("kick", "Kick", "doorkeeper", which_member("Kick whom?"), function(alliance, _, other)
  alliances.part(alliance, other)
  news.tell(other, "You have been put out of " .. alliance.name .. ".", "bad")
end)

local MESSAGE = {
  type = "choice",
  text = "Delete which message?",
  empty = "The first message cannot be deleted.",
  options = function(player, number)
    local alliance, list = find(number), {}
    for index = 2, alliance and alliances.has(alliance, empires.of(player).index) and #alliance.messages or 0 do
      list[#list + 1] = { text = assert(alliance).messages[index].text, value = index }
    end
    return list
  end,
}

command("delete_message", "Delete a message", "leader", MESSAGE, function(alliance, _, index)
  table.remove(alliance.messages, index)
end)

command("rename_alliance", "Rename", "leader", NAME, function(alliance, _, name)
  if not name:find("%S") then return "It needs a name." end
  alliance.name = name
end)

local SEAT = {
  type = "choice",
  text = "Which object?",
  options = function(player)
    local empire = empires.of(player)
    return orders.options(empire, empire.objects, assert(empire.viewing))
  end,
}

command("set_headquarters", "Headquarters", "leader", SEAT, function(alliance, empire, id)
  alliance.headquarters = orders.own(state.empires[empire].player, id)
end)

command("leave_alliance", "Leave", "member", nil, function(alliance, empire)
  alliances.part(alliance, empire)
  for _, member in ipairs(alliance.is_public and {} or alliance.members) do
    news.tell(member, state.empires[empire].player.name .. " has left " .. alliance.name .. ".", "bad")
  end
end)

return COMMANDS
