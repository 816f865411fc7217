local COMMANDS = require("commands.alliances")
local alliances = require("rules.alliances")
local empires = require("rules.empires")
local news = require("rules.news")
local ui = require("screens.ui")

---@param index? integer
---@return string
local function name_of(index)
  return index and state.empires[index].player.name or "nobody"
end

---@param alliance void.Alliance
---@param empire integer
---@param widgets any[]
local function show(alliance, empire, widgets)
  local members, messages, buttons, tally = {}, {}, {}, alliances.tally(alliance)
  for index, member in ipairs(alliance.members) do
    local votes = tally[member]
    members[index] = name_of(member) .. (votes and " (" .. news.counted(votes, "vote") .. ")" or "")
  end
  for index, message in ipairs(alliances.has(alliance, empire) and alliance.messages or {}) do
    messages[index] = { text = message.text, detail = name_of(message.author) }
  end
  local barred, reasons = {}, {}
  for _, command in ipairs(COMMANDS) do
    local why = command.why_not(alliance, empire)
    if not why then
      buttons[#buttons + 1] = ui.button(command.label, command.id, { alliance.id })
    elseif alliances.has(alliance, empire) and command.id ~= "void:join_alliance" then
      barred[why] = barred[why] and barred[why] .. ", " .. command.label:lower() or command.label
    end
  end
  for why, labels in pairs(barred) do
    reasons[#reasons + 1] = labels .. ": " .. why:gsub("^%u", string.lower)
  end
  local seat = alliance.headquarters and not alliance.headquarters.gone and alliance.headquarters
  widgets[#widgets + 1] = ui.heading(alliance.name)
  widgets[#widgets + 1] = ("%s%s, led by %s. Members: %s.%s"):format(
    alliance.is_public and "Public" or "Private",
    alliance.read_only and " and read-only" or "",
    name_of(alliances.leader(alliance)),
    table.concat(members, ", "),
    seat and alliances.has(alliance, empire) and " Headquarters: " .. seat.name .. "." or ""
  )
  widgets[#widgets + 1] = { type = "list", items = messages, empty = "Join to read its board." }
  widgets[#widgets + 1] = ui.group("row", buttons)
  widgets[#widgets + 1] = reasons[1] and ui.aside(table.concat(reasons, " "))
end

define.panel("alliances", {
  title = "Alliances",
  place = "screen",
  draw = function(player)
    local empire = empires.of(player).index
    local widgets = {
      ui.aside(
        "Members of a private alliance hold their fire from the next turn, and can mine each other's objects. A public one is a board that anyone can join."
      ),
      ui.group("row", { ui.button("Found an alliance", "found_alliance", {}) }),
    }
    for _, alliance in ipairs(state.alliances) do
      if alliance.is_public or alliances.has(alliance, empire) then show(alliance, empire, widgets) end
    end
    return widgets
  end,
})

define.command("show_alliances", { label = "Alliances", keys = { "a" }, opens = "alliances" })
