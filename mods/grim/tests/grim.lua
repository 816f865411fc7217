test("the undead are tougher, and shrug off the cold", function()
  local skeleton = scenario("z#@", { z = "skeleton" }):get("z")
  assert(skeleton.max_hp == (mods.has("miasma") and 38 or 45) and skeleton:has_flag("RESIST_WATER"))
end)

test("the living are as they were", function()
  assert(defs.get("monster", "ogre").max_hp == 35)
end)
