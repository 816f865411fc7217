local empires = require("rules.empires")
local holds = require("rules.holds")
local ui = require("screens.ui")
local words = require("screens.words")

define.panel("research", {
  title = "Research",
  place = "screen",
  draw = function(player)
    local empire, labs, open, known, beyond = empires.of(player), {}, {}, {}, 0
    for _, lab in ipairs(empire.objects) do
      if lab.systems.laboratory then
        local _, intelligence = holds.people(lab, empire.index)
        local detail = ("%s; intelligence %.0f"):format(words.doing(lab), intelligence)
        labs[#labs + 1] = { text = lab.name, detail = detail, command = "void:research", answers = { lab.id } }
      end
    end
    for _, technology in ipairs(defs.all("technology")) do
      local progress = empire.progress[technology.id]
      if empire.known[technology.id] then
        known[#known + 1] = { text = technology.name, detail = technology.description }
      elseif progress or empires.can_learn(empire, technology) then
        open[#open + 1] =
          { type = "bar", label = technology.vague_name, value = progress or 0, max = 100, colour = "#8fd0c0" }
      else
        beyond = beyond + 1
      end
    end
    local working = {
      ui.heading("Laboratories"),
      ui.aside("Choose one to set its subject. Scientists moved in from its world make it faster."),
      { type = "list", items = labs, empty = "You have none. A shipyard builds them." },
      ui.heading("Within reach"),
      table.unpack(open),
    }
    if beyond > 0 then working[#working + 1] = ui.aside(beyond .. " more lie beyond these.") end
    local learnt = { ui.heading("Known"), { type = "list", items = known } }
    return { ui.group("row", { ui.group("column", working), ui.group("column", learnt) }) }
  end,
})

define.command("show_research", { label = "Research", keys = { "r" }, opens = "research" })
