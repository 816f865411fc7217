define.monster("shopkeeper", {
  name = "Shopkeeper",
  glyph = "@",
  colour = "#f0c840",
  type = "humanoid",
  frequency = 0,
  faction = 0,
  max_hp = 200,
  stationary = true,
  behaviours = {},
})
