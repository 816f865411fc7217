local alliances = require("rules.alliances")
local empires = require("rules.empires")
local holds = require("rules.holds")
local ui = require("screens.ui")

--- Other empires' figures come out only when the game is over for everyone at the screen.
---@param player Entity
---@return table
local function chart(player)
  local series, is_over = {}, true
  for _, other in ipairs(world.players) do
    if other.outcome == "playing" and other.seat == "person" then is_over = false end
  end
  for _, empire in ipairs(state.empires) do
    if empire.player == player or is_over then
      series[#series + 1] = { label = empire.player.name, colour = empire.player.colour, values = empire.history }
    end
  end
  return { type = "chart", label = "Population, every five turns", across = "Census", first = 0, series = series }
end

define.panel("empire", {
  title = "Empire",
  place = "screen",
  draw = function(player)
    local empire, rows = empires.of(player), {}
    for index, home in ipairs(empires.having(empire, "world")) do
      local cells = { home.name } ---@type (string|integer)[]
      for _, resource in ipairs({ "unskilled", "pilot", "scientist", "ore", "metal", "crystal" }) do
        cells[#cells + 1] = math.floor(holds.amount(home, "void:" .. resource))
      end
      rows[index] = cells
    end
    local columns = { "World", "Workers", "Pilots", "Scientists", "Ore", "Metal", "Crystal" }
    local rivals = {}
    for index in pairs(empire.met) do
      local other = state.empires[index].player
      local standing = other.outcome == "lost" and "out of the game"
        or alliances.are_allies(index, empire.index) and "your ally"
        or "a rival"
      rivals[#rivals + 1] = { text = other.name, glyph = "●", colour = other.colour, detail = standing }
    end
    return {
      chart(player),
      ui.heading("Worlds"),
      { type = "table", columns = columns, rows = rows },
      ui.heading("Other empires"),
      { type = "list", items = rivals, empty = "You have met nobody yet." },
    }
  end,
})

define.panel("ending", {
  place = "ending",
  draw = function(player)
    return { chart(player) }
  end,
})

define.command("show_empire", { label = "Empire", keys = { "e" }, opens = "empire" })
