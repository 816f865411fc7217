local function yard(crow)
  local scene = scenario(
    [[
    #########
    #@..c...#
    #.......#
    #########
  ]],
    { c = crow or { "crow", behaviours = {} } },
    { seed = "1", choices = { season = "spring" } }
  )
  return scene, scene.player, scene:get("c")
end

test("an entity tells what and where it is", function()
  local scene, player, crow = yard()
  assert(crow.valid and crow.id > player.id and crow.kind == "monster" and crow:is("crow") and crow:has_tag("bird"))
  assert(crow.x == 5 and crow.y == 2 and crow.location == scene.level and crow.holder == nil and crow.age == 0)
  assert(not (crow.dead or crow.planned or crow.is_player) and player.outcome == "playing")
  assert(player.seat == "person" and crow.seat == nil)
  assert(crow:a_name() == "a Crow" and crow.courage == 7 and crow.sight == 6)
  assert(crow.def.id == "almanac:crow" and crow.def.kind == "monster" and crow.def.mod == "almanac" and crow.def.valid)
end)

test("definitions come from Lua, patches and edit files", function()
  assert(defs.get("rune", "dawn").power == 6 and #defs.all("rune") == 1 and not defs.find("rune", "almanac:dusk"))
  assert(defs.get("monster", "hare").max_hp == 5 and state.omens == settings.omens)
end)

test("an entity senses, and finds its way", function()
  local _, player, crow = yard()
  assert(crow:nearest({ enemy = true }) == player and #crow:around({ kind = "monster", within = 2 }) == 0)
  assert(crow:distance_to(player) == 3 and crow:direction_to(player) == -1 and crow:is_enemy(player))
  assert(crow:can_see(player) and player:knows(crow) and player:can_travel_to({ x = 3, y = 3 }))
  assert(crow:step_towards(player) == -1 and crow:step_away(player) == 1 and #crow:path_to(player) == 3)
  assert(crow:step_back(player) == 1 and act.move_back(player).name == "move_back" and not crow:can_escape(player))
  assert(crow:move_to({ x = 7, y = 3 }) and crow.x == 7)
end)

test("health is lost and gained, and death leaves a corpse", function()
  local scene, player, crow = yard()
  assert(crow:damage(3, { source = player, element = "fire", cause = "a spark" }) == 3 and crow:heal(1) == 1)
  assert(crow.hp == 4 and state.last.hurt.cause == "a spark")
  crow.hp = 2
  crow:kill({ source = player })
  assert(not crow.valid and state.last.death.killer == player and state.heard.on_create == 2)
  local corpse = scene.level:entities({ kind = "corpse" })[1]
  assert(corpse.was.id == "almanac:crow" and corpse.name == "Crow corpse")
  corpse:remove()
  assert(not corpse.valid)
end)

test("statuses, equipment and changes alter fields", function()
  local scene, _, crow = yard()
  crow:add_status("bold", 5)
  scene:wait(1)
  assert(crow:has_status("bold") and crow:statuses()[1].turns == 4 and crow.courage == 9)
  assert(crow:remove_status("bold") and state.heard.on_end == 1)
  local boots = crow:give("boots")
  boots.equipped = true
  assert(boots.equipped and crow:has_flag("SWIFT") and crow.speed == 20)
  local coins = crow:give("coin", { count = 2 })
  coins.count = coins.count + 1
  assert(crow:contents({ tag = "money" })[1]:a_name() == "3 coins")
  crow:set_default("plural", "Ravens")
  assert(crow.plural ~= "Ravens")
  crow:change({ max_hp = { add = 4 } })
  assert(crow.max_hp == 10)
end)

test("sleepers wake, and a wind-up can be interrupted", function()
  local scene, _, hawk = yard({ "hawk" })
  hawk.asleep = true
  scene:wait(1)
  assert(hawk.asleep and not hawk.winding_up)
  hawk.asleep = false
  scene:wait(1)
  assert(hawk.winding_up == "almanac:swoop" and hawk:interrupt() and state.heard.on_interrupt == 1)
end)

test("entities form groups, and feud", function()
  local scene, _, crow = yard()
  local hare = scene.level:spawn("hare", { x = 7, y = 2 })
  local flock = crow:form_group()
  hare:join(flock)
  flock.data.leader, hare.data.follows = crow, true
  assert(#flock:members() == 2 and hare.group.data.leader == crow and hare.data.follows)
  hare:leave_group()
  crow:leave_group()
  crow:feud(hare)
  assert(not flock.valid and crow:is_enemy(hare))
end)

test("players are told and shown things, and timers run unless they are cancelled", function()
  local scene, player, crow = yard()
  crow:narrate("{The} {caws|caw} at {other}.", { other = player, colour = "#808080" })
  crow:show_missile(player, "*", "#808080")
  player:disturb()
  player:show("read")
  after(1, "toll", { text = "Never" })
  crow:after(1, "toll", { text = "Never" })
  cancel_timer("toll")
  crow:cancel_timer("toll")
  crow:after(1, "toll", { text = "A bell" })
  scene:wait(2)
  assert(scene:said("The Crow caws at you.") and scene.log[#scene.log] == "A bell for Crow" and not scene:said("Never"))
end)

test("a game is won or lost", function()
  local won, winner = yard()
  winner:win()
  assert(won.outcome == "won")
  local lost, loser = yard()
  loser:lose()
  assert(lost.outcome == "lost")
end)
