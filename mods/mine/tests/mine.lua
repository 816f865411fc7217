test("the Fortress has a way into the mine", function()
  local scene, found = scenario("@"), false
  for depth = 1, 2 do
    scene.player:send_to("base:fortress", depth)
    for _, exit in ipairs(scene.level:exits()) do
      found = found or exit.branch == "mine:mine"
    end
  end
  assert(found)
end)

test("knockers keep to the mine", function()
  local scene = scenario("@")
  scene.player:send_to("base:fortress")
  assert(#world:entities({ def = "knocker" }) == 0)
  scene.player:send_to("mine")
  assert(#scene.level:entities({ def = "knocker" }) > 0)
end)
