-- This file runs when the mod loads. Type "define." to see all that a mod can add.
-- The Bestiary shows this table as a form.

define.monster("cinder_kobold", {
  extends = "base:kobold",
  name = "Cinder Kobold",
  plural = "Cinder Kobolds",
  colour = "#ff7a30",
  flags = { add = { "base:IMMUNE_FIRE" } },
})
