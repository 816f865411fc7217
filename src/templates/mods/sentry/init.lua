-- This file runs when the mod loads. Change anything, then run the tests.

define.behaviour("hold_post", {
  params = {
    range = { type = "integer", default = 3, min = 1, max = 20, doc = "How near an enemy must come." },
  },
  think = function(self, params)
    if self:nearest({ enemy = true, within = params.range }) then
      return -- Pass: the next behaviour decides.
    end
    return act.wait()
  end,
})

define.monster("sentry", {
  extends = "base:kobold",
  name = "Kobold Sentry",
  plural = "Kobold Sentries",
  colour = "#e0b050",
  behaviours = { { "hold_post", range = 2 }, "base:melee" },
})
