define.quest("count", {
  title = "The Count",
  description = "Every day has its number.",
  stages = {
    { id = "asked", text = "Find a coin.", done_when = { has = "coin" } },
    { id = "found", text = "Bring it back." },
    { id = "paid", text = "It is counted.", effect = { give = "coin" }, ends = "done" },
  },
})

define.dialogue("clerk", {
  title = "The Clerk",
  start = { { when = { quest = "count", stage = "found" }, next = "thanks" }, "hello" },
  nodes = {
    hello = {
      text = "Well?",
      choices = { { text = "Work?", once = true, effect = { quest = "count" } }, { text = "Bye." } },
    },
    thanks = { text = "At last.", effect = { take = "coin", quest = "count", stage = "paid" } },
  },
  choices = { { from = "hello", text = "Riddle?", unless = { has = "coin" }, next = "hello" } },
})

define.dialogue("oracle", {
  script = function()
    say("Listen.")
    state.answer = ask("Which?", { "This.", { text = "That.", value = 2 } })
  end,
})

define.monster("clerk", { name = "Clerk", glyph = "p", frequency = 0, peaceful = true, dialogue = "clerk" })

define.monster("oracle", {
  extends = "clerk",
  on_bump = function(self, player)
    player:start_dialogue("oracle", self)
  end,
})

define.terrain("gong", {
  extends = "wall",
  on_bump = function(player, cell)
    player.location:make_noise(cell, 5, { source = player, label = "gong" })
    return act.wait()
  end,
})

define.action("inhale", {
  wind_up = 2,
  on_turn = function(_, _, turn)
    state.breaths = turn
  end,
  perform = function() end,
})

define.behaviour("listen", {
  on_noise = function(self, _, _, event)
    self.location.data.heard = event.label
  end,
})

on("bump", function(event)
  state.bump =
    { event.event_name, event.entity, event.cell, event.other, event.dx, event.dy, event.refusal, event.time }
end)

on("hear", function(event)
  state.hear = { event.event_name, event.entity, event.cell, event.source, event.label, event.radius, event.steps }
end)

on("quest", function(event)
  state.quest = { event.event_name, event.player, event.quest, event.stage, event.status }
end)
