-- The quest, and the man who sets it.

define.quest("bell", {
  title = "The Silent Bell",
  stages = {
    { id = "asked", text = "Find the clapper in the belfry.", done_when = { has = "clapper" } },
    { id = "found", text = "Hang the clapper in the bell." },
    { id = "rung", text = "Lay the Ringer to rest." },
    { id = "quiet", text = "Tell the Sexton." },
    { id = "paid", text = "Wickham has its bell again.", ends = "done" },
  },
})

define.dialogue("sexton", {
  start = {
    { when = { quest = "bell", stage = "quiet" }, next = "thanks" },
    { when = { quest = "bell", status = "done" }, next = "content" },
    { when = { quest = "bell" }, next = "waiting" },
    "plea",
  },
  nodes = {
    plea = {
      text = "A robber has moved into my belfry, up the ladder on the green, and taken the clapper out of the bell.",
      choices = {
        { text = "I will hang it again.", effect = { quest = "bell" }, next = "advice" },
        { text = "Why would he do that?", once = true, next = "why" },
        { text = "Another time." },
      },
    },
    why = { text = "He says that it rang by itself. Nonsense, I am nearly sure.", next = "plea" },
    advice = { text = "He is too strong to fight, but he runs at any noise. Throw a pebble, with t." },
    waiting = {
      text = "Any luck?",
      choices = { { text = "How do I get past him?", next = "advice" }, { text = "Soon." } },
    },
    thanks = {
      text = "I heard it! And the other thing. Take these.",
      effect = { quest = "bell", stage = "paid", give = { gold = 80, healing_potion = 2 } },
    },
    content = { text = "It only rings when I pull it, now." },
  },
})

define.monster("sexton", {
  name = "Sexton",
  description = "He keeps looking up.",
  glyph = "p",
  colour = "#c8b8e8",
  tile = { sheet = "belfry", column = 1, row = 1, frames = 2 },
  frequency = 0,
  peaceful = true,
  behaviours = { "guard" },
  dialogue = "sexton",
})

on("arrive", function(event)
  local level = event.level
  if level.branch ~= "base:town" or level.data.has_sexton then return end
  level.data.has_sexton = true
  level:spawn("sexton", event.entity)
end, { only_players = true })
