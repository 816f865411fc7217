-- The dark is hushed: every sound is soft, and most have an echo.

define.sound("hushed", { abstract = true, wave = "sine", echo = 0.14, volume = 0.5 })

define.sound(
  "strike",
  { frequency = 170, release = 0.1, slide = -14, noise = 0.3, muffle = 0.5, pitch_variation = 1.5 }
)
define.sound("wound", { extends = "strike", wave = "saw", frequency = 110, release = 0.2, slide = -7 })
define.sound(
  "spark",
  { extends = "hushed", frequency = 990, sustain = 0, slide = -12, pitch_variation = 1, volume = 0.3 }
)
define.sound("kill", { extends = "hushed", frequency = 330, release = 0.35, slide = -19, noise = 0.15, muffle = 0.4 })

define.sound("shadow", { extends = "hushed", frequency = 147, attack = 0.25, release = 0.3, slide = 12, vibrato = 0.5 })
define.sound("fade", { extends = "shadow", frequency = 294, attack = 0.02, release = 0.5, slide = -12 })
define.sound("scroll", { extends = "hushed", frequency = 587, sustain = 0.14, release = 0.4, notes = 3, volume = 0.35 })
define.sound("stairs", { extends = "hushed", frequency = 165, sustain = 0.3, notes = 3, jump = -2 })

define.sound("flare", { wave = "noise", frequency = 200, attack = 0.3, release = 0.6, slide = 19, muffle = 0.6 })
define.sound("snuff", { extends = "flare", frequency = 900, attack = 0.02, release = 1.4, slide = -36 })
define.sound(
  "gate",
  { extends = "hushed", frequency = 294, sustain = 0.7, release = 2, notes = 4, jump = 7, echo = 0.3 }
)

on("hurt", function(event)
  event.target:play_sound(event.target.is_player and "wound" or "strike")
end, { only_players = true })

on("death", function(event)
  local victim = event.victim
  victim:play_sound(victim.is_player and "snuff" or victim:has_tag("shadow") and "fade" or "kill")
end)

on("arrive", function()
  if world.turn > 0 then play_sound("stairs") end
end, { only_players = true })
