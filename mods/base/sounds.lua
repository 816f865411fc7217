-- What the game sounds like. To change a sound, patch it: `patch.sound("base:hit", { file = "sounds/thud.ogg" })`.

-- Those that come every turn vary in pitch, so that they do not wear on the ear.
define.sound("often", { abstract = true, pitch_variation = 1.5, sustain = 0.02, release = 0.12 })

define.sound(
  "swing",
  { extends = "often", wave = "noise", frequency = 1400, attack = 0.03, muffle = 0.5, volume = 0.3 }
)
define.sound("shoot", { extends = "often", frequency = 700, slide = -14, noise = 0.3, muffle = 0.3, volume = 0.5 })
define.sound("hit", { extends = "often", frequency = 200, slide = -16, noise = 0.35, muffle = 0.4 })
define.sound("hurt", { extends = "hit", wave = "saw", frequency = 130, slide = -9, release = 0.2, muffle = 0.55 })
define.sound("kill", { extends = "hit", wave = "square", frequency = 160, release = 0.4, muffle = 0.6, volume = 0.8 })
define.sound(
  "spell",
  { wave = "sine", frequency = 520, attack = 0.06, slide = 12, vibrato = 1, echo = 0.08, volume = 0.4 }
)

define.sound(
  "door",
  { wave = "saw", frequency = 85, attack = 0.06, slide = 7, vibrato = 2, muffle = 0.6, volume = 0.5 }
)
define.sound("chest", { extends = "door", frequency = 140, notes = 2 })
define.sound(
  "stairs",
  { frequency = 190, sustain = 0.3, notes = 4, jump = -3, noise = 0.2, muffle = 0.6, volume = 0.6 }
)

define.sound("pick_up", { frequency = 440, release = 0.08, slide = 7, volume = 0.4 })
define.sound("drop", { extends = "pick_up", frequency = 260, slide = -7 })
define.sound("coin", { wave = "sine", frequency = 1568, sustain = 0.06, release = 0.3, notes = 2, volume = 0.35 })
define.sound("drink", { wave = "sine", frequency = 260, sustain = 0.2, slide = 9, vibrato = 4, volume = 0.45 })
define.sound("eat", { wave = "noise", frequency = 300, sustain = 0, release = 0.1, muffle = 0.5, echo = 0.14 })

define.sound("level_up", { frequency = 392, sustain = 0.24, release = 0.6, notes = 3, echo = 0.12, volume = 0.6 })
define.sound("victory", { extends = "level_up", frequency = 262, sustain = 0.7, release = 1.5, notes = 5, jump = 7 })
define.sound(
  "defeat",
  { frequency = 220, sustain = 0.8, release = 1.5, notes = 4, jump = -3, echo = 0.25, volume = 0.6 }
)

-- Fights among monsters are silent until one dies, so a crowd costs nothing.
local PLAYERS = { only_players = true }

-- Before the handler that cancels a miss.
on("attack", function(event)
  event.attacker:play_sound("swing")
end, { only_players = true, priority = 1 })

on("blow", function(event)
  if event.method == "shoot" then event.attacker:play_sound("shoot") end
end, PLAYERS)

on("hurt", function(event)
  event.target:play_sound(event.target.is_player and "hurt" or "hit")
end, PLAYERS)

on("death", function(event)
  event.victim:play_sound(event.victim.is_player and "defeat" or "kill")
end)

-- A door that a monster opens is heard too, also out of sight.
on("open", function(event)
  event.actor:play_sound(event.cell and "door" or "chest")
end)

on("arrive", function(event)
  if world.turn > 0 then event.entity:play_sound("stairs") end
end, PLAYERS)

on("pick_up", function(event)
  event.actor:play_sound(event.item:has_tag("gold") and "coin" or "pick_up")
end, PLAYERS)

on("drop", function(event)
  event.actor:play_sound("drop")
end, PLAYERS)

on("use", function(event)
  local item = event.item
  event.actor:play_sound(item:has_tag("potion") and "drink" or item:has_tag("food") and "eat" or "spell")
end, PLAYERS)

on("eat", function(event)
  event.actor:play_sound("eat")
end, PLAYERS)
