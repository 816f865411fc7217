-- The signals of a ship's console. An empire stands on no level, so only its own player hears what it plays.

define.sound("signal", { abstract = true, wave = "sine", sustain = 0.09, release = 0.3, notes = 2, volume = 0.35 })

define.sound("order", { extends = "signal", frequency = 1175, sustain = 0.01, release = 0.06, notes = 1 })

-- One for each sort of news, and one for the rest.
define.sound("news", { extends = "signal", frequency = 659, sustain = 0.02, notes = 1 })
define.sound("good", { extends = "signal", frequency = 523, jump = 7, echo = 0.15 })
define.sound("bad", { extends = "signal", wave = "square", frequency = 233, sustain = 0.18, jump = -3, muffle = 0.5 })
define.sound("learnt", { extends = "signal", frequency = 587, sustain = 0.21, notes = 4, echo = 0.18 })

define.sound("victory", { frequency = 262, sustain = 0.8, release = 2, notes = 4, jump = 7, echo = 0.3, volume = 0.6 })
define.sound("defeat", { wave = "saw", frequency = 165, sustain = 0.5, release = 2, slide = -24, muffle = 0.7 })
