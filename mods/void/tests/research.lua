local support = require("tests.support")
local make, order, same, teach, try = support.make, support.order, support.same, support.teach, support.try

---@param id string
---@return Definition
local function technology(id)
  return defs.get("technology", id)
end

--- A laboratory whose people have a total intelligence of 110, and stay so many.
---@return void.Object, void.Empire, Scene
local function laboratory()
  local star, scene = support.begin()
  return make("laboratory", make("world", star, 1), 1, { unskilled = 30 }), state.empires[1], scene
end

test("research gains the total intelligence over the complexity each tick, out of 100", function()
  local lab, empire, scene = laboratory()
  order(lab, "research", technology("alloys"))
  scene:wait(18)
  same(empire.progress["void:alloys"], 18 * 110 / 20)
  scene:wait(1)
  assert(empire.known["void:alloys"] and empire.bonus.armour == 0.5 and not lab.order)
end)

test("normal research needs every prerequisite, vital or not", function()
  local lab = laboratory()
  teach(1, "lasers")
  same(try(1, "research", lab, technology("lattices")), "That cannot be chosen.")
  teach(1, "alloys")
  order(lab, "research", technology("lattices"))
end)

test("a technology goes by its vague name until it is known", function()
  local _, _, scene = laboratory()
  local before = assert(scene:panel("research"))
  assert(before:find("Mixing metals") and not before:find("Alloys"))
  teach(1, "alloys")
  assert(scene:panel("research"):find("Alloys"))
end)

test("some technologies need a least intelligence", function()
  local lab = laboratory()
  teach(1, "hyperspace", "lattices")
  support.fill(lab, { unskilled = 19 })
  same(try(1, "research", lab, technology("wormholes")), "It needs a total intelligence of 100 aboard, and has 99.")
end)

test("an object teaches with only the vital prerequisites, the faster for each of the others", function()
  local lab, empire, scene = laboratory()
  local cruiser = make("cruiser", assert(lab.parent), 2)
  assert(try(1, "study", lab, cruiser):find("anything to teach"))
  teach(1, "alloys")
  order(lab, "study", cruiser)
  scene:wait(1)
  -- Three times as fast with a sample; a third of that with neither other prerequisite; and 10 / (2 + 10) for its class.
  local first = 110 / 110 * 3 * (1 / 3) * (10 / 12)
  same(empire.progress["void:heavy_hulls"], first)
  teach(1, "lasers")
  scene:wait(1)
  same(empire.progress["void:heavy_hulls"], first + 2 * first)
end)

test("a damaged sample teaches more slowly, and one that leaves not at all", function()
  local lab, empire, scene = laboratory()
  local tug = make("tug", assert(lab.parent), 2)
  tug.systems = { drive = 20, grapple = 10, cargo = 0 }
  teach(1, "alloys")
  order(lab, "study", tug)
  scene:wait(1)
  same(empire.progress["void:grapples"], 110 / 40 * 3 * (30 / 60))
  order(tug, "move", lab.point.root)
  scene:wait(2)
  local reached = empire.progress["void:grapples"]
  scene:wait(2)
  assert(not lab.order and empire.progress["void:grapples"] == reached)
end)

test("resource research works on all that the laboratory holds at once", function()
  local lab, empire, scene = laboratory()
  same(try(1, "analyse", lab), "It holds nothing with anything to teach.")
  teach(1, "lasers", "alloys", "computers")
  support.fill(lab, { crystal = 5, relic = 5 })
  order(lab, "analyse")
  scene:wait(1)
  local pace = 110 * (1 + (empire.bonus.research or 0))
  same(empire.progress["void:lattices"], pace / 70 * 3)
  same(empire.progress["void:precursor_script"], pace / 350 * 3 / 3)
end)

test("knowledge is traded in a data core", function()
  local lab, _, scene = laboratory()
  local home = assert(lab.parent)
  teach(1, "lasers")
  order(lab, "record", technology("lasers"))
  scene:wait(1)
  local core, visitor = home.children[2], make("survey_ship", home, 2)
  order(core, "give", 2)
  order(visitor, "study", core)
  scene:wait(5)
  assert(state.empires[2].known["void:lasers"])
end)
