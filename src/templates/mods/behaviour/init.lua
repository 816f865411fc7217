-- A monster asks each of its behaviours in turn, until one returns an action.

define.behaviour("follow", {
  params = { gap = { type = "integer", default = 3, min = 1, max = 8, doc = "How many steps it keeps away." } },
  think = function(self, params)
    local enemy = self:nearest({ enemy = true })
    if not enemy then return end -- Pass: the next behaviour decides.

    local distance = self:distance_to(enemy)
    if distance > params.gap then return act.move_towards(enemy) end
    if distance < params.gap then return act.move_away(enemy) end
    return act.wait()
  end,
})

define.monster("jackdaw", {
  name = "Nosy Jackdaw",
  plural = "Nosy Jackdaws",
  glyph = "b",
  colour = "#86bcd1",
  behaviours = { { "follow", gap = 2 }, "base:melee", "base:roam" },
})
