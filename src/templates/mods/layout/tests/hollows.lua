test("the Fortress leads into the Hollows", function()
  local scene, found = scenario("@"), false
  scene.player:send_to("base:fortress", 1)
  for _, exit in ipairs(scene.level:exits()) do
    found = found or exit.branch:find(":hollows$") ~= nil
  end
  assert(found)
end)

test("monsters live in the Hollows", function()
  local scene = scenario("@")
  scene.player:send_to("hollows")
  assert(#scene.level:entities({ kind = "monster" }) > 1)
end)
