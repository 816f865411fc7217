local alliances = require("rules.alliances")
local support = require("tests.support")
local amount, make, order, same, try = support.amount, support.make, support.order, support.same, support.try

--- A frigate's 14 against a frigate's armour of 20.
local SHOT = 14 * 100 / 120

---@return void.Object, Scene
local function field()
  local star, scene = support.begin()
  return make("world", star, 2), scene
end

---@param place void.Object
---@param class string
---@param count integer
---@return void.Fleet
local function fleet_of(place, class, count)
  local ship
  for _ = 1, count do
    ship = make(class, place, 1)
  end
  same(try(1, "form_fleet", place.point), nil)
  return assert(ship.fleet)
end

test("a shot is the fire power through the armour, and each subsystem has its own health", function()
  local ground, scene = field()
  local ship, target = make("frigate", ground, 1), make("frigate", ground, 2)
  order(target, "set_defence", "ignore")
  order(ship, "attack", target)
  scene:wait(2)
  same(target.health, 100 - 2 * SHOT)
  same(target.systems.gun, 20 * (1 - 2 * SHOT / 100))
  same(ship.health, 100)
end)

test("a weapon reaches as many steps as its range", function()
  local ground, scene = field()
  local other = make("world", assert(ground.parent), 2)
  local turret, near, far = make("turret", ground, 2), make("scout", other, 1), make("scout", ground.parent, 1)
  order(turret, "attack", near) -- 1 + 2 + 2 + 1 steps, against a range of 5
  scene:wait(1)
  assert(near.health == 40 and not turret.order)
  order(turret, "attack", far)
  scene:wait(1)
  same(far.health, 10)
end)

test("a ship closes in until it is in range", function()
  local ground, scene = field()
  local ship, target = make("frigate", make("world", assert(ground.parent)), 1), make("academy", ground, 2)
  order(ship, "attack", target)
  scene:wait(1)
  assert(ship.parent == ground.parent and target.health == 150) -- 2 + 2 + 1 steps, against a range of 4
  scene:wait(1)
  assert(ship.parent == ground and target.health == 150 - 14)
end)

test("auto-defence returns fire with what is left of the gun", function()
  local ground, scene = field()
  local ship, target = make("frigate", ground, 1), make("frigate", ground, 2)
  order(ship, "attack", target)
  scene:wait(1)
  same(ship.health, 100 - SHOT * (1 - SHOT / 100))
end)

test("or it runs for another of its owner's worlds", function()
  local ground, scene = field()
  local haven = make("world", support.star(1009, 1000), 2)
  local ship, target = make("frigate", ground, 1), make("frigate", ground, 2)
  order(target, "set_defence", "flee")
  order(ship, "attack", target)
  scene:wait(4)
  assert(target.parent == haven and ship.health == 100)
end)

test("a fleet's fight lists its attackees, and ends when they are destroyed", function()
  local ground, scene = field()
  local first, second, bystander = make("scout", ground, 2), make("miner", ground, 2), make("scout", ground, 3)
  local fleet = fleet_of(ground, "frigate", 3)
  same(try(2, "fleet_attack", fleet, first), "No stranger is in sight.")
  same(try(1, "fleet_attack", fleet, first, "all", defs.get("strategy", "focus")), nil)
  same(#fleet.fight.attackees, 2)
  scene:wait(8)
  assert(first.gone and second.gone and bystander.health == 40 and not fleet.fight and not fleet.members[1].order)
end)

for strategy, expected in pairs({ focus = { 2, 0 }, disarm = { 0, 2 }, spread = { 1, 1 } }) do
  test("the strategy " .. strategy .. " shares out the shots its own way", function()
    local ground, scene = field()
    local weak, armed = make("scout", ground, 2), make("frigate", ground, 2)
    order(armed, "set_defence", "ignore")
    try(1, "fleet_attack", fleet_of(ground, "frigate", 2), weak, "all", defs.get("strategy", strategy))
    scene:wait(1)
    same(weak.health, 40 - expected[1] * 14)
    same(armed.health, 100 - expected[2] * SHOT)
  end)
end

test("a fleet keeps to its attackees when something else shoots at it", function()
  local ground, scene = field()
  local gunner, target = make("frigate", ground, 3), make("academy", ground, 2)
  local fleet = fleet_of(ground, "frigate", 1)
  try(1, "fleet_attack", fleet, target, "one", defs.get("strategy", "focus"))
  order(gunner, "attack", fleet.members[1])
  scene:wait(2)
  assert(gunner.health == 100 and target.health < 150 - 14)
end)

test("a defender engages a stranger who tries something hostile, until that leaves the system", function()
  local ground, scene = field()
  local guard, thief = make("frigate", ground, 2), make("skimmer", ground, 1)
  order(guard, "defend", ground)
  scene:wait(2)
  same(thief.health, 100)
  order(thief, "take", ground)
  scene:wait(2)
  same(thief.health, 100 - 14)
  order(thief, "move", make("world", support.star(1009, 1000), 1))
  scene:wait(5)
  assert(thief.health == 100 - 28 and not guard.engaged and guard.parent == ground and guard.order.target == ground)
end)

test("an ally does not set off a defence", function()
  local ground, scene = field()
  table.insert(alliances.found(1, "Friends", false, false).members, 2)
  local guard, guest = make("frigate", ground, 2), make("skimmer", ground, 1)
  order(guard, "defend", ground)
  order(guest, "take", ground)
  scene:wait(3)
  assert(guest.health == 100 and amount(guest, "ore") == 180)
  same(try(2, "attack", guard, guest), "No stranger is in sight.")
end)

test("a death ray takes one resource, by fire power and armour", function()
  local ground, scene = field()
  support.fill(ground, { pilot = 200, scientist = 30 })
  order(make("cruiser", ground, 1), "death_ray", ground, defs.get("resource", "pilot"))
  scene:wait(1)
  same(amount(ground, "pilot"), 200 - 26 * 2 * 3 * 100 / 150)
  assert(amount(ground, "scientist") == 30 and ground.health == 100)
end)

test("a mass death ray takes every resource with the same traits, and so the world's owner", function()
  local ground, scene = field()
  support.fill(ground, { pilot = 100, scientist = 30, robot = 50 })
  order(make("dreadnought", ground, 1), "mass_death_ray", ground, defs.get("resource", "pilot"))
  scene:wait(1)
  assert(amount(ground, "pilot", 2) + amount(ground, "scientist", 2) + amount(ground, "unskilled", 2) == 0)
  assert(amount(ground, "robot", 2) == 50 and amount(ground, "ore") == 2500 and ground.owner == nil)
end)

test("an attack at a second star is announced, though one at the first just was", function()
  local star, scene = support.begin()
  local far = support.star(0, 0)
  for _, place in ipairs({ star, far }) do
    order(make("frigate", place, 2), "attack", make("gate", place, 1))
    scene:wait(1)
    assert(scene:said("under attack at " .. place.point.name))
  end
end)

test("a fleet crosses to a star that has only been scanned", function()
  local ground, scene = field()
  local far, fleet = support.star(1009, 1000), fleet_of(ground, "frigate", 2)
  state.empires[1].points[far.point.id] = "scanned"
  try(1, "select", fleet.members[1])
  try(1, "view", far.point)
  same(scene:click("main", "Send fleet"), nil)
  scene:wait(3)
  assert(fleet.members[1].parent == far and fleet.members[2].parent == far)
end)

test("a fleet whose ships have all been stopped is no longer fighting", function()
  local ground, scene = field()
  local fleet = fleet_of(ground, "frigate", 1)
  try(1, "fleet_attack", fleet, make("gate", ground, 2), "one", defs.get("strategy", "focus"))
  assert(scene:panel("fleets"):find("Fighting 1"))
  order(fleet.members[1], "stop")
  assert(not scene:panel("fleets"):find("Fighting"))
  try(1, "fleet_attack", fleet, make("scout", ground, 2), "one", defs.get("strategy", "focus"))
  same(#fleet.fight.attackees, 1)
end)
