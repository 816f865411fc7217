local empires = require("rules.empires")
local words = require("screens.words")

define.panel("research", {
  title = "Research",
  place = "screen",
  draw = function(player)
    local empire, labs, open, known = empires.of(player), {}, {}, {}
    for index, lab in ipairs(empires.having(empire, "laboratory")) do
      labs[index] = { text = lab.name, detail = words.doing(lab), command = "void:research", answers = { lab.id } }
    end
    for _, technology in ipairs(defs.all("technology")) do
      local progress = empire.progress[technology.id]
      if empire.known[technology.id] then
        known[#known + 1] = { text = technology.name, detail = technology.description }
      elseif progress or empires.can_learn(empire, technology) then
        open[#open + 1] =
          { type = "bar", label = technology.vague_name, value = progress or 0, max = 100, colour = "#8fd0c0" }
      end
    end
    local working = {
      words.heading("Laboratories"),
      { type = "list", items = labs, empty = "You have none." },
      words.heading("Within reach"),
      table.unpack(open),
    }
    local learnt = { words.heading("Known"), { type = "list", items = known } }
    return {
      { type = "row", widgets = { { type = "column", widgets = working }, { type = "column", widgets = learnt } } },
    }
  end,
})

define.command("show_research", { label = "Research", keys = { "r" }, opens = "research" })
