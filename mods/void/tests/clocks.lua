local empires = require("rules.empires")

--- The seconds that go by at each step on a clock, and whether the person then ends a turn.
local STEPS = {
  slow_tick = { seconds = 3600 },
  fast_tick = { seconds = 60 },
  real_time = { seconds = 0.5 },
  continuous = { seconds = 0.7 },
  simultaneous = { ends_turn = true },
  simultaneous_timeout = { seconds = 60 },
  sequential = { ends_turn = true },
  sequential_interrupts = { ends_turn = true },
  accumulated = { seconds = 30, ends_turn = true },
}

for clock, step in pairs(STEPS) do
  test("on the clock " .. clock .. ", a person and a computer each build a ship and settle a world", function()
    local scene = new_game({ seed = "1", clock = clock, seats = { "person", "computer" } })
    scene:click("guide", "explore")
    scene:click("guide", "research", nil, { 1 })
    scene:click("guide", "Colony Ship")
    for _ = 1, 90 do
      if assert(scene:panel("guide")):find("is free") then scene:click("guide", "Settle") end
      if step.seconds then scene:elapse(step.seconds) end
      if step.ends_turn then scene:end_turn() end
      if world.turn >= 30 then break end
    end
    assert(world.turn == 30 and scene:said("is ready"))
    for _, empire in ipairs(state.empires) do
      assert(#empires.having(empire, "world") > 1)
      assert(#empires.having(empire, "world") + #empires.having(empire, "settler") > 2)
    end
  end)
end
