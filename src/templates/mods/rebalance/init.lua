-- A patch changes one definition of another mod. The Bestiary writes these for you.
patch.monster("base:goblin", {
  speed = 20,
  flags = { add = { "base:BEHAVE_BERSERK" } },
})

-- This runs once for every monster of every mod, after the patches above.
patch.each("monster", function(def)
  if def.type == "animal" then return { max_hp = { multiply = 1.5 } } end
end)
