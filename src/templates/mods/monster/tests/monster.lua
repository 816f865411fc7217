test("fire does not harm a cinder kobold, but a blow does", function()
  local scene = scenario(
    [[
    #####
    #k.@#
    #####
  ]],
    { k = "cinder_kobold" }
  )
  local kobold = scene:get("k")
  assert(kobold:damage(3, { element = "fire" }) == 0)
  assert(kobold:damage(3) > 0)
end)
