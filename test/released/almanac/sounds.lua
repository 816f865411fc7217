define.sound("beep", { file = "sounds/beep.wav", volume = 0.5, range = 4, pitch_variation = 1 })

define.sound("caw", {
  wave = "saw",
  frequency = 700,
  attack = 0.02,
  sustain = 0.1,
  release = 0.2,
  slide = -5,
  notes = 2,
  jump = -2,
  vibrato = 2,
  vibrato_rate = 40,
  noise = 0.2,
  muffle = 0.3,
  echo = 0.25,
})
