local support = require("void:tests.support")
local make, order, same = support.make, support.order, support.same

test("a gravity well drags down a stranger that passes within its reach, and lets its owner's ships by", function()
  local star, scene = support.begin()
  local well = make("void_ideas:gravity_well", star, 1)
  order(well, "void_ideas:gravity_well")
  local ships = {}
  for index, course in ipairs({ { 2, 1005 }, { 1, 1005 }, { 2, 1013 } }) do
    local owner, y = table.unpack(course)
    ships[index] = make("frigate", support.star(970, y), owner)
    order(ships[index], "move", make("world", support.star(1030, y), owner))
  end
  scene:wait(25)
  assert(ships[1].parent == well and not ships[1].order)
  assert(ships[2].point.x == 1030 and ships[3].point.x == 1030)
end)

test("a pulse burns out the subsystems of the foes in range, and its own coil, and harms no hull", function()
  local star, scene = support.begin()
  local ground = make("world", star)
  local ship, friend, foe =
    make("void_ideas:pulse_ship", ground, 1), make("frigate", ground, 1), make("frigate", ground, 2)
  local distant = make("frigate", make("world", star), 2)
  order(ship, "void_ideas:emp")
  scene:wait(2)
  assert(foe.systems.gun == 0 and foe.systems.drive == 0 and foe.health == 100 and ship.health == 100)
  assert(friend.systems.gun == 20 and distant.systems.gun == 20)
  same(support.try(1, "void_ideas:emp", ship), "Its emp is out of action.")
end)

test("a barrage hits three foes at once, each at half strength", function()
  local star, scene = support.begin()
  local ship, foes = make("void_ideas:flak_ship", star, 1), {}
  for index = 1, 4 do
    foes[index] = make("scout", star, 2)
  end
  order(ship, "void_ideas:barrage")
  scene:wait(1)
  for index, health in ipairs({ 33, 33, 33, 40 }) do
    same(foes[index].health, health)
  end
end)

test("its technologies and ships show in Void's own screens", function()
  local star, scene = support.begin()
  support.teach(1, "lasers")
  assert(scene:panel("void:research"):find("A very short spark"))
  support.try(1, "select", make("void_ideas:pulse_ship", star, 1))
  assert(scene:panel("void:main"):find("EMP"))
end)
