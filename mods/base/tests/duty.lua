local noise = require("noise")

test("a patroller walks round the corners of its route, wherever `patrol` is in its list", function()
  local scene = scenario("g..p#@\n....##\np..p##", {
    g = { "goblin", speed = 10, behaviours = { "melee", "roam", { "patrol", pause = 0 } }, anchor = "patrol" },
    p = { anchor = "patrol" },
  })
  local goblin, seen = scene:get("g"), {}
  for _ = 1, 12 do
    scene:wait(1)
    if (goblin.x == 1 or goblin.x == 4) and goblin.y ~= 2 and seen[#seen] ~= goblin.x .. goblin.y then
      seen[#seen + 1] = goblin.x .. goblin.y
    end
  end
  assert(table.concat(seen, " "):find("13 43 41 11"), table.concat(seen, " "))
end)

test("a guard looks into a noise near its post and goes back, and ignores one far from it", function()
  local scene = scenario("g.........#@", { g = { "goblin", speed = 10, behaviours = { { "guard", range = 5 } } } })
  local guard = scene:get("g")
  scene.level:make_noise({ x = 9, y = 1 }, 20)
  scene:wait(3)
  assert(guard.x == 1)
  scene.level:make_noise({ x = 5, y = 1 }, 20)
  scene:wait(5)
  assert(guard.x == 5)
  scene:wait(8)
  assert(guard.x == 1)
end)

test("a guard that was drawn away at once returns to where it began, or to its anchor", function()
  local scene = scenario("g..h..p#@", {
    g = { "goblin", speed = 10, behaviours = { "guard" } },
    h = { "goblin", speed = 10, behaviours = { { "guard", post = "door" } } },
    p = { anchor = "door" },
  })
  scene:get("g"):move_to({ x = 3, y = 1 })
  scene:wait(5)
  assert(scene:get("g").x == 1 and scene:get("h").x == 7)
end)

test("base's own noise reaches `on_noise`", function()
  local scene = scenario("g..+@", { g = { "goblin", speed = 10, behaviours = { "guard" } } })
  noise.make(scene.player, 6)
  scene:wait(2)
  assert(scene:get("g").x == 3)
end)

test("the lamplighter walks his round, and answers by the stage of the quest", function()
  local scene = new_game({ seed = "1" })
  local lamplighter = scene.level:entities({ def = "lamplighter" })[1]
  assert(#scene.level:anchors("lamps") == 4 and quests.stage("last_light") == "first_seal")
  scene:wait(6)
  assert(lamplighter:distance_to(scene.level:anchors("lamps", lamplighter)[1]) <= 1)
  quests.advance("last_light", "abyss")
  scene.player:start_dialogue("lamplighter", lamplighter)
  assert(scene.line:find("south gate is open"))
end)

test("the gatewarden says what her gate needs, and the cat lets one by", function()
  local scene = scenario("c@w", { w = "gatewarden", c = { "chandlers_cat", behaviours = {} } })
  scene:move(1, 0)
  scene:reply()
  scene:reply("What does")
  assert(scene.line:find("the Abyss is shut"))
  scene:move(-1, 0)
  assert(scene.player.x == 1 and scene:said("winds between"))
end)

test("a patroller that is taken to another level patrols there", function()
  local scene = scenario("@....")
  local apple = assert(scene.level:spawn("apple", { x = 5, y = 1 }))
  scene.player:send_to("town")
  local goblin = assert(scene.level:spawn("goblin", { x = 17, y = 9 }, { peaceful = true, behaviours = { "patrol" } }))
  scene:wait(1)
  goblin:move_to(apple)
  scene.player:move_to(apple)
  scene:wait(30)
  assert(goblin.data.post.x == 5)
end)
