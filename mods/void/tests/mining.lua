local support = require("tests.support")
local amount, make, order, same = support.amount, support.make, support.order, support.same

--- A world, an asteroid with nothing but ore, and a ship in orbit round the world.
---@param class string
---@param ore number
---@return void.Object, void.Object, void.Object, Scene
local function pit(class, ore)
  local star, scene = support.begin()
  local home, rock =
    make("world", star, 1, { ore = 0, crystal = 0 }), make("asteroid", star, nil, { ore = ore, crystal = 0 })
  return make(class, home, 1), rock, home, scene
end

--- Where a miner is and how much ore it has, after each of some ticks.
---@param miner void.Object
---@param scene Scene
---@param ticks integer
---@return string
local function log(miner, scene, ticks)
  local steps = {}
  for tick = 1, ticks do
    scene:wait(1)
    steps[tick] = ("%s %s %g"):format(miner.landed and "on" or "round", miner.parent.class.name, amount(miner, "ore"))
  end
  return table.concat(steps, ", ")
end

test("a miner moves, lands, fills up, takes off, moves, lands, unloads and sets out again", function()
  local miner, rock, home, scene = pit("miner", 1000)
  order(miner, "mine", rock, home)
  same(
    log(miner, scene, 6),
    "round Star 0, round Asteroid 0, on Asteroid 0, on Asteroid 50, on Asteroid 100, on Asteroid 150"
  )
  same(log(miner, scene, 4), "round Asteroid 150, round Star 150, round World 150, on World 150")
  same(log(miner, scene, 5), "on World 100, on World 50, on World 0, round World 0, round Star 0")
  assert(amount(home, "ore") == 150 and amount(rock, "ore") == 850)
end)

test("mining from orbit never lands, and ends once the source is empty and the load is home", function()
  local ship, rock, home, scene = pit("skimmer", 100)
  order(ship, "mine_orbit", rock, home)
  same(log(ship, scene, 4), "round Star 0, round Asteroid 0, round Asteroid 60, round Asteroid 100")
  same(log(ship, scene, 5), "round Star 100, round World 100, round World 40, round World 0, round World 0")
  same(ship.order, nil)
end)

test("a miner that is round its destination with goods unloads first", function()
  local ship, rock, home, scene = pit("skimmer", 100)
  support.fill(ship, { ore = 20 })
  order(ship, "mine_orbit", rock, home)
  same(log(ship, scene, 2), "round World 0, round Star 0")
end)

test("a full miner at a full destination does nothing", function()
  local ship, rock, home, scene = pit("skimmer", 1000)
  support.fill(ship, { ore = 300 })
  support.fill(home, { ore = 100000 })
  order(ship, "mine_orbit", rock, home)
  same(log(ship, scene, 2), "round World 300, round World 300")
  support.fill(home, { ore = 0 })
  same(log(ship, scene, 1), "round World 240")
end)

test("one resource that the destination is full of does not stop the hauling of another", function()
  local ship, rock, home, scene = pit("skimmer", 1000)
  support.fill(rock, { crystal = 300 })
  support.fill(home, { crystal = 400 })
  order(ship, "mine_orbit", rock, home)
  scene:wait(60)
  same(amount(home, "ore"), 1000)
end)

test("a stranger's object gives nothing while a subsystem has health, and never its minimum", function()
  local ship, _, home, scene = pit("skimmer", 0)
  local prize = make("tug", home, 2, { metal = 130, ore = 10 })
  prize.systems = { drive = 0, grapple = 0, cargo = 0.1 }
  order(ship, "take", prize)
  scene:wait(3)
  assert(amount(ship, "ore") == 0 and not ship.order)
  prize.systems.cargo = 0
  order(ship, "take", prize)
  scene:wait(3)
  assert(amount(ship, "ore") == 10 and amount(ship, "metal") == 120 + 30 and amount(prize, "metal") == 100)
end)

test("a sibling can be mined, but only from orbit unless both have landed", function()
  local skimmer, rock, home, scene = pit("skimmer", 10)
  local miner, pod = make("miner", home, 1), make("stasis_pod", home, 1, { ore = 70 })
  same(support.try(1, "mine", miner, pod, home), "That cannot be chosen.")
  same(support.try(1, "mine", miner, make("gas_giant", rock.parent), home), "That cannot be chosen.")
  order(skimmer, "take", pod)
  same(log(skimmer, scene, 1), "round World 60")
  pod.landed = true
  order(skimmer, "stop")
  order(miner, "take", pod)
  same(log(miner, scene, 2), "on World 0, on World 10")
end)

test("taking and dumping are each one half, so goods can be traded to another's world", function()
  local ship, rock, home, scene = pit("skimmer", 50)
  local theirs = make("world", home.parent, 2, { ore = 0 })
  order(ship, "take", rock)
  scene:wait(5)
  assert(ship.parent == rock and amount(ship, "ore") == 50 and not ship.order)
  order(ship, "dump", theirs)
  scene:wait(3)
  assert(amount(theirs, "ore") == 50 and not ship.order)
  same(support.why_not(ship, "dump"), "It carries no goods.")
end)
