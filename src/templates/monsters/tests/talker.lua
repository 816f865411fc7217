test("it heals a friend, but only once", function()
  local scene = scenario("@m", { m = "talker", ["@"] = { hp = 1 } })
  scene:move(1, 0)
  assert(scene.line == "Who goes there?")
  scene:reply("A friend")
  scene:reply("I am hurt")
  assert(scene.player.hp == scene.player.max_hp)
  scene:reply()

  scene.player.hp = 1
  scene:move(1, 0)
  scene:reply("A friend")
  assert(#scene.choices == 1)
end)
