local COMMANDS = require("commands.alliances")
local alliances = require("rules.alliances")
local empires = require("rules.empires")
local words = require("screens.words")

---@param index? integer
---@return string
local function name_of(index)
  return index and state.empires[index].player.name or "nobody"
end

---@param alliance void.Alliance
---@param empire integer
---@param widgets any[]
local function show(alliance, empire, widgets)
  local members, messages, buttons = {}, {}, {}
  for index, member in ipairs(alliance.members) do
    members[index] = name_of(member)
  end
  for index, message in ipairs(alliances.has(alliance, empire) and alliance.messages or {}) do
    messages[index] = { text = message.text, detail = name_of(message.author) }
  end
  for index, command in ipairs(COMMANDS) do
    buttons[index] = words.button(command.label, command.id, { alliance.id }, command.why_not(alliance, empire))
  end
  local seat = alliance.headquarters and not alliance.headquarters.gone and alliance.headquarters
  widgets[#widgets + 1] = words.heading(alliance.name)
  widgets[#widgets + 1] = ("%s%s, led by %s. Members: %s.%s"):format(
    alliance.is_public and "Public" or "Private",
    alliance.read_only and " and read-only" or "",
    name_of(alliances.leader(alliance)),
    table.concat(members, ", "),
    seat and " Headquarters: " .. seat.name .. "." or ""
  )
  widgets[#widgets + 1] = { type = "list", items = messages, empty = "Join to read its board." }
  widgets[#widgets + 1] = { type = "row", widgets = buttons }
end

define.panel("alliances", {
  title = "Alliances",
  place = "screen",
  draw = function(player)
    local empire = empires.of(player).index
    local widgets = { { type = "row", widgets = { words.button("Found an alliance", "found_alliance", {}) } } }
    for _, alliance in ipairs(state.alliances) do
      if alliance.is_public or alliances.has(alliance, empire) then show(alliance, empire, widgets) end
    end
    return widgets
  end,
})

define.command("show_alliances", { label = "Alliances", keys = { "a" }, opens = "alliances" })
