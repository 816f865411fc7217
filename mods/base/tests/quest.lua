--- Puts the player on the exit to a branch, and takes it.
---@param scene Scene
---@param branch string
---@return string?
local function enter(scene, branch)
  for _, exit in ipairs(scene.level:exits()) do
    if exit.branch == branch then scene.player:move_to(exit.cell) end
  end
  return scene:command("take_exit")
end

test("a boss's seal opens the next gates, and a portal leads home", function()
  local scene = scenario("@")
  scene.player:send_to("town")
  assert(assert(enter(scene, "base:keep")):find("The way to the Keep is shut"))
  scene.player:send_to("fortress", 5)
  scene.level:entities({ def = "warlord" })[1]:kill()
  assert(not enter(scene, "base:town") and not enter(scene, "base:keep"))
  assert(scene.level.branch == "base:keep" and scene.journal:find("> Win a second seal"))
end)

test("levels persist", function()
  local scene = scenario("@")
  scene.player:send_to("fortress")
  local apple = assert(scene.level:spawn("apple", scene.player))
  scene.player:send_to("town")
  scene.player:send_to("fortress")
  assert(apple.location == scene.level)
end)

test("each branch's boss waits on its last level, and the Snuffer's death wins", function()
  local scene = scenario("@", { ["@"] = { max_hp = 5000 } })
  for _, branch in ipairs(defs.all("branch")) do
    if branch.boss then
      assert(scene.outcome == "playing")
      scene.player:send_to(branch.id, branch.ends_game and 6 or 5)
      scene.level:entities({ def = branch.boss })[1]:kill()
    end
  end
  assert(scene.outcome == "won" and quests.status("last_light") == "done")
end)

test("going to the stairs passes a shut gate by", function()
  local scene = new_game()
  for _ = 1, 40 do
    scene:command("find_exit")
  end
  assert(not scene:command("take_exit"))
  assert(scene.level.branch == "base:fortress" or scene.level.branch == "base:wilderlands")
end)
