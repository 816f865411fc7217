test("catching three rats wins", function()
  local scene = scenario(
    [[
    ######
    #rrr@#
    ######
  ]],
    { r = "rat" }
  )
  scene:bot(20)
  assert(scene.outcome == "won")
end)

test("the cellar has rats enough", function()
  assert(#new_game().level:entities({ def = "rat" }) >= 3)
end)
