declare.field(
  "monster",
  "melee_power",
  { type = "integer", default = 1, min = 0, doc = "The damage of its melee attack." }
)
declare.field(
  "monster",
  "missile_power",
  { type = "integer", default = 0, min = 0, doc = "The damage of its missile. With 0 it shoots none." }
)

declare.defaults("monster", { sight = 6 })

-- What is felt beyond sight shows as its level.
patch.each("monster", function(def)
  def:set_default("felt_glyph", tostring(math.min(9, def.level)))
end)
