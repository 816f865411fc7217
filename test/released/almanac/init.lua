-- Every later release must run these files as they are. Add to them, and change nothing that is here.
require("loading")
require("places")
require("layouts")
require("things")
require("events")
require("screens")
require("scripts")
require("sounds")
require("sheets")
require("meetings")

define.game("almanac", {
  title = "Almanac",
  description = "Everything, once.",
  choices = { { id = "season", label = "Season", options = { { id = "spring", label = "Spring" } } } },
  saves = "free",
  player = "reader",
  players = 1,
  min_players = 1,
  max_players = 2,
  computers = 0,
  start = "year",
  start_depth = 1,
  clock = "speed",
  clocks = { "sequential", "slow_tick" },
  interval = 60,
  catch_up = 10,
  turn_cap = 5,
  tick = function(amount)
    state.ticks = state.ticks + amount
  end,
  move = function(_, dx, dy)
    return act.move(dx, dy)
  end,
  bot = function(player, memory)
    memory.moves = (memory.moves or 0) + 1
    return player:can_explore() and act.explore() or act.wander()
  end,
  outfit = function(player, level)
    player.level = level
  end,
  scenario_legend = { ["#"] = "wall", ["."] = "floor", ["+"] = "door", [">"] = "down", ["^"] = "thorns" },
})
