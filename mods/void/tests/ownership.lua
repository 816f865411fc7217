local objects = require("rules.objects")
local support = require("tests.support")
local fill, make, order, same, try = support.fill, support.make, support.order, support.same, support.try

test("an object has no owner once its controlling resource is gone", function()
  local star, scene = support.begin()
  local tug = make("tug", star, 1, { unskilled = 20, pilot = 0 })
  scene:wait(1)
  same(tug.owner, nil)
  same(try(1, "drop", tug), "That is not yours.")
end)

test("one under remote control is owned through the people on another object", function()
  local star, scene = support.begin()
  local home = make("world", star, 1)
  local drone = make("drone", star, 1)
  drone.remote = home
  order(drone, "move", home)
  scene:wait(1)
  assert(drone.owner == 1 and drone.parent == home)
  fill(home, { unskilled = 0 })
  scene:wait(1)
  same(drone.owner, nil)
end)

test("an object is traded by taking its people out, giving it, and putting the other's in", function()
  local star, scene = support.begin()
  local ours, pilots = make("world", star, 1), defs.get("resource", "pilot")
  local ship, theirs = make("scout", ours, 1), make("tug", ours, 2, { pilot = 10 })
  order(ship, "transfer", ours, pilots, "all")
  scene:wait(1)
  same(try(3, "give", ship, 2), "That is not yours.")
  same(try(1, "give", ship, 2), nil)
  scene:wait(1)
  assert(ship.owner == 2 and objects.why_idle(ship) == "Nobody is at its controls.")
  order(theirs, "transfer", ship, pilots, 1)
  scene:wait(2)
  assert(ship.owner == 2 and not objects.why_idle(ship))
end)

test("stealing needs someone of yours aboard, and nobody of the owner's", function()
  local star = support.begin()
  local ship = make("tug", star, 1)
  make("scout", star, 2)
  same(try(2, "steal", ship), "Nobody of yours is aboard.")
  fill(ship, { pilot = 30 }, 2)
  same(try(2, "steal", ship), "Somebody of its owner's is aboard.")
  fill(ship, { pilot = 0 }, 1)
  same(try(2, "steal", ship), nil)
  same(ship.owner, 2)
  same(objects.why_idle(ship), "You do not understand it.")
end)

test("commandeering needs the technology, and more total intelligence than the owner has aboard", function()
  local star = support.begin()
  local tug = make("tug", star, 1, { pilot = 4 })
  fill(tug, { unskilled = 4, scientist = 1 }, 2)
  same(try(2, "commandeer", tug), "You do not understand it.")
  support.teach(2, "grapples")
  assert(try(2, "commandeer", tug):find("more intelligence")) -- 4 × 1 + 8 against 4 × 3
  fill(tug, { unskilled = 5 }, 2)
  same(try(2, "commandeer", tug), nil)
  assert(tug.owner == 2 and not objects.why_idle(tug))
end)

test("the owner can hand control to any other people aboard", function()
  local star, scene = support.begin()
  local tug = make("tug", star, 1, { scientist = 3 })
  order(tug, "hand_control", "1 void:scientist")
  fill(tug, { pilot = 0 })
  scene:wait(1)
  assert(tug.owner == 1 and not objects.why_idle(tug))
  fill(tug, { pilot = 2 }, 3)
  order(tug, "hand_control", "3 void:pilot")
  same(tug.owner, 3)
end)

--- Three drones that are flown from a world of the first empire's, and the second's jammer at work on it.
---@return void.Object[], void.Object, Scene
local function jamming()
  local star, scene = support.begin()
  local home, drones = make("world", star, 1), {}
  for index = 1, 3 do
    drones[index] = make("drone", support.star(index, 0), 1)
    drones[index].remote = home
  end
  local jammer = make("jammer", home, 2)
  order(jammer, "jam", home)
  return drones, jammer, scene
end

test("jamming a world takes over all three ships that it controls", function()
  local drones, jammer, scene = jamming()
  support.teach(1, "ciphers")
  scene:wait(2)
  for _, drone in ipairs(drones) do
    assert(drone.owner == 2 and drone.remote == jammer)
  end
end)

test("jamming fails against better encryption", function()
  local drones, jammer, scene = jamming()
  support.teach(1, "quantum_ciphers")
  scene:wait(1)
  assert(drones[1].owner == 1 and not jammer.order)
end)

test("a colony ship claims a free world, and becomes a shipyard made of what it brought", function()
  local star, scene = support.begin()
  local free, ship = make("world", star), make("colony_ship", star, 1)
  order(ship, "settle", free)
  scene:wait(2)
  assert(ship.gone and free.owner == 1 and free.children[1].class.id == "void:shipyard")
  assert(support.amount(free, "metal") == 200 - 100 and support.amount(free, "unskilled") == 60 - 20)
end)

test("a colony ship keeps its people when the world has been taken meanwhile", function()
  local star, scene = support.begin()
  local free, first, second = make("world", star), make("colony_ship", star, 2), make("colony_ship", star, 1)
  order(first, "settle", free)
  order(second, "settle", free)
  scene:wait(2)
  assert(free.owner == 2 and not second.gone and scene:said("taken"))
end)
