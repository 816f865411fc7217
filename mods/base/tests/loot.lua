local support = require("tests.support")
local plain, stage, with = support.plain, support.stage, support.with

--- What twenty monsters with these flags leave behind, of a kind.
---@param kind string
---@param ... string
---@return Entity[]
local function leavings(kind, ...)
  local scene = stage("@" .. ("s"):rep(20), { s = with(...) })
  for which = 1, 20 do
    scene:get("s", which):kill()
  end
  return scene.level:entities({ kind = kind })
end

test("DROP_CORPSE always leaves a corpse", function()
  assert(#leavings("corpse", "DROP_CORPSE") == 20 and #leavings("corpse") == 0)
end)

test("DROP_CASH leaves gold", function()
  assert(leavings("item", "DROP_CASH")[20]:is("gold") and #leavings("item") == 0)
end)

for grade, name in ipairs({ "COMMON", "UNCOMMON", "SUPERB", "EPIC", "ARTEFACT" }) do
  test("DROP_ITEMS_" .. name .. " leaves items of its grade", function()
    assert(leavings("item", "DROP_ITEMS_" .. name)[1].grade == grade)
  end)
end

test("each artefact comes only once", function()
  local seen = {}
  for _, item in ipairs(leavings("item", "DROP_ITEMS_ARTEFACT")) do
    assert(item.grade < 5 or not seen[item.def])
    seen[item.def] = true
  end
end)

test("BEHAVE_GREEDY prefers loot to a fight, uses it, and drops it", function()
  local scene = stage("[.g@", { g = with("BEHAVE_GREEDY"), ["["] = "mail_shirt" })
  local goblin, mail = scene:get("g"), scene:get("[")
  scene:wait(4)
  assert(not scene:said("stabs") and mail.holder == goblin and goblin.armour == 25)
  goblin:kill()
  assert(mail.valid and not mail.holder)
end)

test("BEHAVE_GREEDY drinks a potion that it has found, once it is hurt", function()
  local scene = stage("!g#@", { g = plain({ flags = { "BEHAVE_GREEDY" }, hp = 5 }), ["!"] = "healing_potion" })
  scene:wait(3)
  assert(scene:get("g").hp == 35)
end)
