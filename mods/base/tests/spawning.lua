local classes = require("rules.classes")
local company = require("rules.company")
local support = require("tests.support")
local uniques = require("rules.uniques")

local ROOM = "@#.....\n##..g..\n##....."

--- The company that a goblin with one flag brings.
---@param flag string
---@return Entity[]
local function company_of(flag)
  local scene = support.stage(ROOM, { g = support.plain({ flags = { flag }, escorts = { "kobold" } }) })
  company.gather(scene:get("g"))
  return scene:get("g"):around({ kind = "monster" })
end

test("GOT_FRIEND brings one of its own kind, and GOT_FRIENDS several", function()
  assert(#company_of("DOOR_OPEN") == 0)
  local one = company_of("GOT_FRIEND")
  assert(#one == 1 and one[1]:is("goblin"))
  local many = company_of("GOT_FRIENDS")
  assert(#many > 1 and many[#many]:is("goblin"))
end)

test("GOT_ESCORT brings one of another kind, and GOT_ESCORTS several", function()
  local one = company_of("GOT_ESCORT")
  assert(#one == 1 and one[1]:is("kobold"))
  local many = company_of("GOT_ESCORTS")
  assert(#many > 1 and many[#many]:is("kobold"))
end)

test("a class template makes a tougher Goblin Fighter, in the right plural", function()
  local scene = support.stage("gh#@", { g = "goblin", h = "goblin" })
  local fighter, thief = scene:get("g"), scene:get("h")
  classes.apply(fighter, "Fighter")
  classes.apply(thief, "Thief")
  assert(fighter.name == "Goblin Fighter" and fighter.level == 2 and fighter.max_hp > fighter.def.max_hp)
  assert(thief.plural == "Goblin Thieves")
end)

test("a generated unique has a name of its own, and is tougher", function()
  local goblin = support.stage("g#@", { g = "goblin" }):get("g")
  uniques.promote(goblin)
  assert(goblin.unique and goblin.name:find("^%u%l+ the ") and goblin.max_hp > goblin.def.max_hp)
end)

--- The monsters of some levels of a branch.
---@param branch string
---@param depth integer
---@param seeds integer
---@return table[]
local function census(branch, depth, seeds)
  local found = {}
  for seed = 1, seeds do
    local scene = support.stage("@", {}, tostring(seed))
    scene.player:send_to(branch, depth)
    for _, it in ipairs(scene.level:entities({ kind = "monster" })) do
      if not it.is_player then
        found[#found + 1] = { def = it.def, name = it.name, note = it.note, planned = it.planned, unique = it.unique }
      end
    end
  end
  return found
end

test("levels hold classes, uniques and company, and the dangerous are marked", function()
  local seen = {}
  for _, it in ipairs(census("fortress", 2, 15)) do
    seen.class = seen.class or it.name:find("^Goblin %u")
    seen.company = seen.company or not it.planned
    seen.deep = seen.deep or it.note == "out of depth"
    seen.unique = seen.unique or it.unique and it.note:find("unique")
  end
  assert(seen.class and seen.company and seen.deep and seen.unique)
end)

test("spawning follows the depth, the ecology and rarity", function()
  local count, total = { [3] = 0, [1] = 0, fortress = 0, common = 0, rare = 0 }, 0
  for _, it in ipairs(census("fortress", 3, 15)) do
    if it.planned then
      total = total + 1
      for _, key in ipairs({ it.def.level, it.def.ecology:sub(6), it.def.level == 2 and it.def.rarity }) do
        count[key] = (count[key] or 0) + 1
      end
    end
  end
  assert(count[3] > count[1] / 2 and count[3] > 5 * (count[5] or 0))
  assert(count.fortress > 0.85 * total and count.fortress < total)
  assert(count.common > count.rare)
end)

test("there are at least 120 monsters, and every branch has its own", function()
  local by_ecology, total = {}, 0
  for _, def in ipairs(defs.all("monster")) do
    if def.ecology and def.ecology ~= "base:town" then
      by_ecology[def.ecology], total = (by_ecology[def.ecology] or 0) + 1, total + 1
    end
  end
  assert(total >= 120)
  for _, ecology in ipairs(defs.all("ecology")) do
    assert(ecology.id == "base:town" or by_ecology[ecology.id] >= 10, ecology.id)
  end
end)

test("every monster can fight for a while with no error", function()
  for _, def in ipairs(defs.all("monster")) do
    if def.faction ~= 0 then
      local scene = support.stage(".......\n.m...@.\n.......", { m = def.id, ["@"] = { max_hp = 5000 } })
      scene:wait(12)
      scene:bot(6)
      assert(scene.outcome == "playing", def.id)
    end
  end
end)
