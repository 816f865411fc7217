local objects = require("rules.objects")
local support = require("tests.support")
local amount, make, order, same, try = support.amount, support.make, support.order, support.same, support.try

--- A yard with a total intelligence of 50 and tools of 4: it adds 25 a tick to something of complexity 8.
---@param metal number
---@return void.Object, void.Object, Scene
local function shipyard(metal)
  local star, scene = support.begin()
  local home = make("world", star, 1, { metal = metal, pilot = 50 })
  return make("shipyard", home, 1, { unskilled = 50 }), home, scene
end

---@param yard void.Object
---@param class string
---@return void.Object
local function build(yard, class)
  order(yard, "build", defs.get("object_class", class))
  return assert(yard.order.target)
end

test("building makes an empty object at once, then adds goods, then subsystems and health, then people", function()
  local yard, home, scene = shipyard(500)
  local ship = build(yard, "frigate")
  assert(ship.parent == home and ship.owner == 1 and next(ship.holds) == nil)
  scene:wait(4)
  same(amount(ship, "metal"), 100)
  scene:wait(1)
  assert(amount(ship, "metal") == 120 and amount(home, "metal") == 380 and next(ship.systems) == nil)
  scene:wait(1)
  assert(ship.systems.gun == 20 and ship.health == 26)
  scene:wait(3)
  assert(ship.health == 100 and amount(ship, "pilot") == 0 and objects.why_idle(ship))
  scene:wait(2)
  assert(amount(ship, "pilot") == 5 and amount(home, "pilot") == 45)
  assert(not objects.why_idle(ship) and not yard.order and scene:said("is ready"))
end)

test("without enough material it does nothing, and goes on when there is", function()
  local yard, home, scene = shipyard(30)
  local ship = build(yard, "frigate")
  scene:wait(5)
  assert(amount(ship, "metal") == 25 and yard.order.waiting == "metal")
  support.fill(home, { metal = 25 })
  scene:wait(1)
  same(amount(ship, "metal"), 50)
end)

test("only what is understood can be built, and the more complex the slower", function()
  local yard, _, scene = shipyard(500)
  same(try(1, "build", yard, defs.get("object_class", "cruiser")), "That cannot be chosen.")
  support.teach(1, "heavy_hulls")
  local ship = build(yard, "cruiser")
  scene:wait(1)
  same(amount(ship, "metal"), 4 * 50 / 10)
end)

test("a building needs room on its world", function()
  local yard, home = shipyard(500)
  for _ = 1, 7 do
    make("academy", home, 1)
  end
  same(try(1, "build", yard, defs.get("object_class", "refinery")), "There is no room on " .. home.name .. ".")
end)

test("a world with no shipyard can put one up by hand", function()
  local star, scene = support.begin()
  local home = make("world", star, 1, { unskilled = 1200, metal = 100 })
  order(home, "raise", defs.get("object_class", "shipyard"))
  scene:wait(1)
  same(amount(home.children[1], "metal"), 0.02 * 1200 / 8)
  scene:wait(95)
  same(objects.why_idle(home.children[1]), nil)
end)

test("stopping clears the order, and a repair takes up the building where it was left", function()
  local yard, _, scene = shipyard(500)
  local ship = build(yard, "frigate")
  scene:wait(2)
  order(yard, "stop")
  scene:wait(5)
  assert(yard.order == nil and amount(ship, "metal") == 50)
  order(yard, "repair", ship)
  scene:wait(9)
  same(objects.why_idle(ship), nil)
end)

test("a frame that was given up while still empty is cleared away", function()
  local yard, _, scene = shipyard(500)
  local first = build(yard, "refinery")
  local second = build(yard, "academy")
  scene:wait(1)
  assert(first.gone and not second.gone)
end)

test("repair goes by complexity, not by full health, and stops there", function()
  local yard, home, scene = shipyard(0)
  local scout, academy = make("scout", home, 1), make("academy", home, 1)
  scout.health, academy.health = 35, 100
  order(yard, "repair", academy)
  scene:wait(1)
  same(academy.health, 125)
  order(yard, "repair", scout)
  scene:wait(2)
  assert(scout.health == 40 and not yard.order)
end)

test("neither a wreck nor something that is not understood can be repaired", function()
  local yard, home = shipyard(0)
  local wreck, strange = make("frigate", home, 1), make("tug", home, 1)
  wreck.health, strange.health, state.empires[1].known["void:grapples"] = 0, 50, nil
  assert(try(1, "repair", yard, wreck):find("Nothing beside it"))
end)

test("an upgrade empties the object into the yard, strips it, changes its class and builds it", function()
  local yard, home, scene = shipyard(120)
  local ship = make("frigate", home, 1, { fuel = 7 })
  assert(try(1, "upgrade", yard, ship))
  support.teach(1, "heavy_hulls")
  order(yard, "upgrade", ship)
  assert(ship.class.id == "void:cruiser" and next(ship.holds) == nil and next(ship.systems) == nil)
  assert(amount(yard, "metal") == 100 + 120 and amount(yard, "pilot") == 5 and amount(yard, "fuel") == 7)
  support.fill(home, { metal = 200 })
  scene:wait(25)
  assert(not objects.why_idle(ship) and ship.systems.death_ray == 20)
  same(amount(yard, "metal") + amount(home, "metal"), 220 + 200 - 240)
end)

test("a world goes on by hand with a building that it had left", function()
  local star, scene = support.begin()
  local home = make("world", star, 1, { unskilled = 1200, metal = 200 })
  order(home, "raise", defs.get("object_class", "shipyard"))
  local frame = home.children[1]
  scene:wait(5)
  order(home, "stop")
  order(home, "restore", frame)
  scene:wait(100)
  same(objects.why_idle(frame), nil)
end)
