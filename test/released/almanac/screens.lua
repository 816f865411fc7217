define.command("wait", {
  label = "Wait",
  keys = { "." },
  repeats = false,
  run = function()
    return act.wait()
  end,
})
define.command("look", { label = "Look", built_in = "look", keys = { "x" } })
define.command("read", { label = "Read", keys = { "r" }, opens = "page" })
define.command("note", {
  label = "Note",
  hidden = true,
  interrupt = true,
  prompts = { { type = "number", text = "How many?", min = 1, max = 9, initial = 1 } },
  run = function(_, count)
    state.noted = count
  end,
})
define.command("ask", {
  label = "Ask",
  prompts = {
    { type = "direction", text = "Which way?", yourself = true },
    { type = "cell", text = "Where?", range = 3 },
    { type = "target", text = "Whom?" },
    {
      type = "choice",
      text = "Which?",
      empty = "There is none.",
      options = function()
        return { { text = "This", value = "this", key = "t" } }
      end,
    },
    { type = "confirm", text = "Truly?" },
    { type = "text", text = "Why?" },
  },
  run = function(_, ...)
    state.answers = select("#", ...)
  end,
})

define.panel("page", {
  title = "The page",
  order = 1,
  place = "screen",
  draw = function(player)
    return {
      "A line.",
      { type = "heading", text = "Today" },
      { type = "text", text = "Fair.", colour = "#ffc86e" },
      { type = "bar", label = "Health", value = player.hp, max = player.max_hp },
      { type = "list", items = { { text = "Sow", command = "note", answers = { 2 } } }, empty = "Nothing." },
      { type = "table", columns = { "Day", "Rain" }, rows = { { 1, "none" }, { cells = { 2, "some" } } } },
      { type = "tree", items = { { text = "Spring", children = { { text = "March" } } } } },
      { type = "chart", label = "Rain", series = { { label = "Inches", values = { 1, 2 } } } },
      { type = "plot", label = "Stars", points = { { text = "Sirius", x = 1, y = 2 } } },
      { type = "map", level = player.location, centre = player, radius = 2 },
      { type = "row", widgets = { { type = "button", label = "Reap", command = "note", answers = { 3 } } } },
    }
  end,
})
define.panel("nature", {
  place = "examine",
  keys = { "?" },
  draw = function()
    return { "It is as it seems." }
  end,
})
