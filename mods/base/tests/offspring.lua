local company = require("rules.company")
local experience = require("play.experience")
local offspring = require("rules.offspring")
local support = require("tests.support")
local plain, stage = support.plain, support.stage

local PEN = "@#m" .. ("."):rep(30)

---@param scene Scene
---@return Entity[]
local function monsters(scene)
  return scene.player:around({ kind = "monster", unseen = true })
end

--- Wounds, heals and at last kills every monster that comes, the newest first. Gives how many there were.
---@param scene Scene
---@return integer
local function farm(scene)
  for killed = 0, 99 do
    for _, monster in ipairs(monsters(scene)) do
      if monster.hp > 2 then monster:damage(monster.hp * 2 // 3, { source = scene.player }) end
      monster:heal(1000)
    end
    scene:wait(10)
    local all = monsters(scene)
    if #all == 0 then return killed end
    table.sort(all, function(a, b)
      return a.id > b.id
    end)
    all[1]:kill({ source = scene.player })
    scene:wait(10)
  end
  error("100 have been killed, and still more come")
end

---@param calls string
---@return table
local function caller_of(calls)
  return plain({ behaviours = { { "reinforce", calls = calls, count = 8 } } })
end

for _, line in ipairs({
  { "a breeder", "spark_swarm" },
  { "a healed splitter", plain({ max_hp = 100000, flags = { "DROP_CASH" }, behaviours = { "split" } }) },
  { "a caller of splitters", caller_of("ochre_jelly") },
  { "a caller of those that rise", caller_of("twin_of_dusk") },
  { "a caller of phoenixes", caller_of("phoenix") },
}) do
  test(line[1] .. " brings 20 at most, and only the first is worth anything", function()
    local scene = stage(PEN, { m = line[2] })
    local worth = experience.worth(scene:get("m"))
    scene:wait(50)
    local killed = farm(scene)
    assert(killed > 1 and killed <= 21, killed .. " were killed")
    assert(state.experience == worth, state.experience .. " experience")
    assert(#scene.level:entities({ def = "gold" }) <= 1)
  end)
end

test("a new form keeps its reward, and a repeated one has none", function()
  local scene = stage(PEN, { m = plain({ behaviours = { { "remnant", becomes = "phoenix" } } }) })
  scene:get("m"):kill()
  local phoenix = monsters(scene)[1]
  assert(experience.worth(phoenix) > 0)
  phoenix:kill()
  scene:wait(9)
  assert(monsters(scene)[1]:is("phoenix") and experience.worth(monsters(scene)[1]) == 0)
end)

test("what hatches has the cell and the belongings of its shell", function()
  local scene = stage("@#0#", { ["0"] = "phoenix_egg" })
  scene:get("0"):give("apple")
  scene:wait(9)
  local phoenix = monsters(scene)[1]
  assert(phoenix:is("phoenix") and phoenix.x == 3 and phoenix:contents()[1]:is("apple"))
end)

test("a necromancer raises 20, and then does something else", function()
  local scene = stage("p" .. ("."):rep(5) .. "@", { p = plain({ behaviours = { { "raise_dead", every = 1 } } }) })
  for _ = 1, 25 do
    scene.level:spawn("corpse", { x = 2, y = 1 }, { was = "goblin" })
    scene:wait(1)
    for _, risen in ipairs(scene.level:entities({ def = "skeleton" })) do
      risen:remove()
    end
  end
  assert(#scene.level:entities({ kind = "corpse" }) == 5)
end)

test("the company of a summoned monster is of its line", function()
  local scene = stage(PEN, { m = plain() })
  local called = assert(offspring.spawn(scene:get("m"), "goblin", { flags = { "GOT_FRIEND" } }))
  company.gather(called)
  assert(offspring.generation(called.group:members()[2]) == 2)
end)

test("a player can summon for ever", function()
  local scene = stage("@.")
  for _ = 1, 30 do
    assert(offspring.spawn(scene.player, "goblin")):remove()
  end
end)

test("the gold in a corpse is loot too", function()
  local scene = stage(PEN, { m = plain() })
  assert(offspring.spawn(scene:get("m"), "goblin", { corpse_effects = { "gilded" } })):kill()
  scene:wait(151)
  assert(#scene.level:entities({ def = "gold" }) == 0)
end)

test("a boss takes its next form though its line has brought all that it may", function()
  local scene = scenario("@#o" .. ("."):rep(30), { o = { "ogre", behaviours = { { "remnant", becomes = "gnoll" } } } })
  local boss, offspring = scene:get("o"), require("rules.offspring")
  while offspring.can_spawn(boss) do
    assert(offspring.spawn(boss, "goblin"))
  end
  boss:kill()
  assert(#scene.level:entities({ def = "gnoll" }) == 1)
end)
