-- The bell, and what comes when it is rung.

define.sound("toll", { wave = "sine", frequency = 196, release = 2, vibrato = 0.2, echo = 0.3, range = 30 })
define.mark("peal", { name = "a gathering peal", colour = "#a0c8ff", dangerous = true })

define.terrain("bell", {
  name = "great bell",
  glyph = "A",
  colour = "#d89a4a",
  tile = { sheet = "belfry", column = 8, row = 1 },
  solid = true,
  on_bump = function(player, cell)
    local clapper = player:contents({ def = "clapper" })[1]
    if not clapper then return player.location.data.rung and "It is still humming." or "It has no clapper." end
    clapper:remove()
    player.location.data.rung = true
    player.location:play_sound(cell, "toll")
    player.location:spawn("ringer", player.location:anchors("loft")[1] or cell)
    quests.advance("bell", "rung")
    return act.wait()
  end,
})

define.action("peal", {
  wind_up = 2,
  on_wind_up = function(self)
    for _, cell in ipairs(self.location:cells_near(self, 1)) do
      self.location:mark(cell, "peal", { turns = 1 })
    end
  end,
  on_turn = function(self, _, turn)
    self:narrate(turn == 1 and "{The} takes hold of a rope that is not there." or "{The} pulls!")
  end,
  perform = function(self)
    self:play_sound("toll")
    for _, victim in ipairs(self:around({ enemy = true, within = 1 })) do
      victim:damage(8, { source = self })
    end
  end,
})

define.dialogue("ringer", {
  script = function(_, ringer)
    say("Forty years I rang it, and nobody has asked me down.")
    if ask("Who is it for, tonight?", { "For you.", "For nobody. Go." }) == "For you." then
      ringer:kill()
      say("For me. Well. It was about time.")
    end
  end,
})

define.behaviour("last_peal", {
  script = function(self)
    while self.hp > self.max_hp / 2 do
      if self:nearest({ enemy = true, within = 1 }) then perform(act.perform("peal")) end
      perform() -- The next behaviour decides, so he closes in between peals.
    end
    world.player:start_dialogue("ringer", self)
    while true do
      perform()
    end
  end,
  on_death = function()
    quests.advance("bell", "quiet")
  end,
})

define.monster("ringer", {
  name = "Ringer",
  description = "He was the sexton before the Sexton.",
  glyph = "G",
  colour = "#a0c8ff",
  tile = { sheet = "belfry", column = 5, row = 1, frames = 2 },
  type = "undead",
  frequency = 0,
  level = 2,
  max_hp = 30,
  blows = { { dice = "1d3" } },
  behaviours = { "last_peal", "melee", "hunt" },
})
