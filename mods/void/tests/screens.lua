local empires = require("rules.empires")
local support = require("tests.support")
local make, order, same, try = support.make, support.order, support.same, support.try

test("following the guide leads to a first colony", function()
  local scene = new_game({ seed = "1", seats = { "person", "person" } })
  same(scene:click("guide", "explore"), nil)
  same(scene:click("guide", "research", nil, { 1 }), nil)
  same(scene:click("guide", "Colony Ship"), nil)
  while not scene:panel("guide"):find("is free") do
    assert(world.turn < 15)
    scene:wait(1)
  end
  same(scene:click("guide", "Settle"), nil)
  scene:wait(20)
  same(#empires.having(state.empires[1], "world"), 2)
end)

test("an order that is not possible says why", function()
  local scene = new_game({ seed = "1", seats = { "person", "person" } })
  scene:click("main", "Colony Ship")
  same(scene:click("main", "Settle"), "You know of no free world. Explore first.")
end)

test("a star, an object and an order can be chosen with no pointer", function()
  local scene = new_game({ seed = "1", seats = { "person", "person" } })
  local yard = empires.having(state.empires[1], "yard")[1]
  same(scene:command("choose_star", { yard.point.id }), nil)
  same(scene:command("choose_object", { yard.id }), nil)
  same(scene:click("orders", "Build", nil, { defs.get("object_class", "scout") }), nil)
  same(yard.order.target.class.name, "Scout")
end)

test("the guide asks for scientists, not for a subject, when all that is left is too hard", function()
  local star, scene = support.begin()
  for _, technology in ipairs(defs.all("technology")) do
    if technology.min_intelligence == 0 then support.teach(1, technology.id) end
  end
  make("laboratory", make("world", star, 1, { scientist = 40 }), 1)
  same(scene:click("guide", "Move them in"), nil)
  scene:wait(1)
  assert(scene:panel("guide"):find("Choose research"))
end)

test("the guide sends an idle fleet to where the empire is attacked", function()
  local star, scene = support.begin()
  local far = support.star(1009, 1000)
  local ship, raider = make("frigate", star, 1), make("frigate", far, 2)
  try(1, "form_fleet", star.point)
  order(raider, "attack", make("gate", far, 1))
  scene:wait(1)
  same(scene:click("guide", "Attack", nil, { 1 }), nil)
  scene:wait(4)
  assert(ship.point == far.point and raider.health < 100)
end)

test("the guide says that everything is under way only when nothing is idle", function()
  local star, scene = support.begin()
  assert(scene:panel("guide"):find("Everything is under way"))
  make("frigate", star, 1)
  assert(not scene:panel("guide"):find("Everything is under way"))
end)

test("an object's panel gives its figures, with its owner's technology only for its owner", function()
  local star, scene = support.begin()
  local home = make("world", star, 1)
  make("shipyard", home, 1)
  for owner, power in ipairs({ "17.5", "14" }) do
    empires.learn(state.empires[owner], defs.get("technology", "lasers"))
    try(1, "select", make("frigate", home, owner))
    assert(scene:panel("orders"):find("speed 3, fire power " .. power .. " at 4 steps, armour 20", 1, true))
  end
  try(1, "select", home)
  assert(scene:panel("orders"):find("14 of 16 free"))
end)

test("a row calls a wreck a wreck once, a stranger's frame unfinished, and no frame all built", function()
  local star, scene = support.begin()
  local wreck, ours, theirs = make("frigate", star, 1), make("scout", star, 1), make("scout", star, 2)
  wreck.health, ours.unfinished, theirs.unfinished = 0, true, true
  local panel = assert(scene:panel("main"))
  same(select(2, panel:gsub("wreck", "")), 1)
  assert(panel:find("99%% built") and panel:find(world.players[2].name .. ", unfinished"))
end)

test("an explorer does not warn of ships that are bound for the stars that it passes", function()
  local star, scene = support.begin()
  local scout, raider = make("scout", star, 1), make("frigate", support.star(1012, 1000), 2)
  state.empires[2].points[star.point.id] = "scanned"
  order(raider, "voyage", star.point)
  scene:wait(1)
  order(scout, "explore")
  scene:wait(1)
  assert(scout.trip and not scene:said("is coming"))
end)
