--- The four elements. Each has two flags, a blow effect, a status that resists it, a bolt and a breath.
---@type { id: string, noun: string, verb: string, colour: string }[]
return {
  { id = "air", noun = "lightning", verb = "shocks", colour = "#c8e0ff" },
  { id = "earth", noun = "shards", verb = "crushes", colour = "#c8a068" },
  { id = "fire", noun = "flame", verb = "burns", colour = "#ff9a50" },
  { id = "water", noun = "frost", verb = "chills", colour = "#6eb4f0" },
}
