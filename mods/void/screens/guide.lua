local combat = require("rules.combat")
local empires = require("rules.empires")
local fleets = require("rules.fleets")
local holds = require("rules.holds")
local objects = require("rules.objects")
local planning = require("minds.planning")
local ui = require("screens.ui")
local viewing = require("commands.viewing")

--- A step gives its advice and a button that follows it, or nothing when it does not apply.
---@alias void.Step fun(empire: void.Empire, idle: table<string, void.Object>): string?, table?

---@param world void.Object
---@param role string
---@return boolean
local function has(world, role)
  for _, child in ipairs(world.children) do
    if child.owner == world.owner and child.class.role == role then return true end
  end
  return false
end

---@type void.Step
local function explore(empire, idle)
  if not idle.scout or empire.done["void:explore"] then return end
  return "Your scout can find worlds to settle.", ui.button("Send it to explore", "explore", { idle.scout.id })
end

---@type void.Step
local function research(empire, idle)
  for _, lab in ipairs(idle.laboratory and empires.having(empire, "laboratory") or {}) do
    if not (lab.order or objects.why_idle(lab)) and planning.subjects(empire, lab)[1] then
      return lab.name .. " is idle. You learn what a subject was once it is finished.",
        ui.button("Choose research", "research", { lab.id })
    end
  end
end

---@type void.Step
local function settle(empire, idle)
  local free = idle.settler and planning.free_world(empire, idle.settler)
  if not free then return end
  return free.name .. " is free, and you have a colony ship.",
    ui.button("Settle " .. free.name, "settle", { idle.settler.id, free.id })
end

---@type void.Step
local function produce(empire, idle)
  local yard = idle.yard
  local home = yard and yard.parent
  if not (home and home.owner == empire.index) then return end
  ---@param role string
  ---@return integer
  local function count(role)
    return #empires.having(empire, role)
  end
  local wishes = {
    { "refinery", not has(home, "refinery"), "A refinery turns its ore into metal." },
    { "beacon", count("beacon") == 0, "The Beacon would win you the game." },
    { "academy", not has(home, "academy"), "An academy trains pilots and scientists." },
    {
      "settler",
      count("settler") < 2 and (world.turn < 10 or planning.free_world(empire, yard)),
      "More worlds need more colony ships.",
    },
    {
      "miner",
      count("miner") == 0 and holds.amount(home, "void:ore") < 1000 and planning.lode(empire, home.point),
      "Its ore is running out.",
    },
    {
      "laboratory",
      count("laboratory") < math.min(3, count("world") - 1) and not has(home, "laboratory"),
      "Another laboratory would speed your research.",
    },
    { "warship", count("warship") < 2 * count("world") + 2, "Your rivals will come with warships." },
  }
  for _, wish in ipairs(wishes) do
    local class = wish[2] and planning.design(empire, home, wish[1])
    if class then
      return ("The yard on %s is idle. %s"):format(home.name, wish[3]),
        ui.button("Build: " .. class.name, "build", { yard.id, class })
    end
  end
end

---@type void.Step
local function staff(empire)
  for _, lab in ipairs(empires.having(empire, "laboratory")) do
    local home = lab.parent
    local has_spare = home
      and home.owner == empire.index
      and not home.order
      and holds.amount(home, "void:scientist") >= 30
    if home and has_spare and not lab.unfinished and holds.room(lab, "void:scientist") >= 10 then
      return ("%s has scientists to spare, who would speed up %s."):format(home.name, lab.name),
        ui.button("Move them in", "transfer", { home.id, lab.id, defs.get("resource", "scientist"), "fit" })
    end
  end
end

---@type void.Step
local function mine(empire, idle)
  local miner = idle.miner
  local rock, home = miner and planning.lode(empire, miner.point), miner and planning.home(empire, miner)
  if not (rock and home) then return end
  return ("%s can haul ore from %s."):format(miner.name, rock.name),
    ui.button("Mine it", miner.systems.mine and "mine" or "mine_orbit", { miner.id, rock.id, home.id })
end

---@type void.Step
local function muster(empire)
  local seen = {}
  for _, ship in ipairs(fleets.loose(empire)) do
    local point = not ship.order and ship.point
    if point and seen[point] then
      return "You have warships at " .. point.name .. ". They fight better together.",
        ui.button("Form a fleet", "form_fleet", { point.id })
    end
    if point then seen[point] = true end
  end
end

---@type void.Step
local function fight(empire)
  for _, fleet in ipairs(fleets.of(empire)) do
    local flagship = fleet.members[1]
    if flagship.point and not (fleets.fight(fleet) or flagship.order) then
      local can_fight = not objects.why_idle(flagship) and objects.power(flagship, "gun") > 0
      local trouble = combat.trouble(empire)
      local foe = can_fight
        and (combat.foes_in_sight(empire, flagship.point)[1] or trouble and combat.foes_in_sight(empire, trouble)[1])
      if foe then
        return ("Fleet %d is idle, and there are foes at %s."):format(fleet.id, foe.point.name),
          ui.button("Attack", "fleet_attack", { fleet.id, foe.id, "all" })
      end
      local goal = can_fight
        and not empire.done["void:fight"]
        and planning.nearest(empire, flagship, function(body)
          return planning.is_enemy(empire, body)
        end)
      if goal and goal.point ~= flagship.point then
        return goal.name .. " belongs to a rival. Guns wreck its buildings, but only the rays of cruisers can empty it.",
          ui.button(("Send fleet %d there"):format(fleet.id), "fleet_move", { fleet.id, goal.id })
      end
    end
  end
end

local STEPS = { explore, research, settle, fight, produce, staff, mine, muster }

define.panel("guide", {
  title = "Guide",
  order = 10,
  draw = function(player)
    local empire, idle = empires.of(player), {}
    if empire.hides_guide or player.outcome ~= "playing" then return end
    for _, object in ipairs(empires.idle(empire)) do
      idle[object.class.role] = idle[object.class.role] or object
    end
    for _, step in ipairs(STEPS) do
      local advice, button = step(empire, idle)
      if advice then return { advice, ui.group("row", { button }) } end
    end
    local can_skip = viewing.can_skip()
    return {
      next(idle) and "What is idle can wait." or "Everything is under way.",
      can_skip and ui.group("row", { ui.button("Wait for news", "wait_for_news", {}) }) or nil,
    }
  end,
})

define.command("toggle_guide", {
  label = "Guide",
  keys = { "g" },
  interrupt = true,
  run = function(player)
    local empire = empires.of(player)
    empire.hides_guide = not empire.hides_guide or nil
  end,
})
