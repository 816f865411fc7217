test("the candle is heard to flare, and then to go out", function()
  local scene = scenario("@..")
  state.candle = 201
  scene:move(1, 0)
  assert(scene:heard("flare") and not scene:heard("snuff"))
  state.candle = 1
  scene:move(1, 0)
  assert(scene:heard("snuff"))
end)
