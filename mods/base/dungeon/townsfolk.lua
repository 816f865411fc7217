--- What the people of Wickham say. Another mod can add a question with `patch.dialogue`.

local quest = require("dungeon.quest")

local GOODBYE = { text = "Goodbye." }

define.dialogue("lamplighter", {
  start = {
    { when = { quest = "last_light", stage = "abyss" }, next = "last_lamp" },
    { when = { quest = "last_light", stage = { "second_seal", "third_seal" } }, next = "brighter" },
    "dark",
  },
  nodes = {
    dark = { text = "Nine lamps I lit last night, and six tonight. They will not take the flame.", next = "questions" },
    brighter = { text = "The lamp by the well caught at the first try. Was that your doing?", next = "questions" },
    last_lamp = { text = "The south gate is open. I will keep one lamp lit until you are back.", next = "questions" },
    questions = {
      choices = {
        { text = "What is putting them out?", next = "snuffer", effect = { quest = "last_light" } },
        { text = "Where should I go?", next = "way" },
        { text = "Any advice?", next = "advice" },
        GOODBYE,
      },
    },
    snuffer = {
      text = {
        "My grandmother called it the Snuffer. It lives at the foot of the Abyss, behind the south gate.",
        "Three seals open that gate, and each is worn by something that would rather keep it.",
      },
      next = "questions",
    },
    way = {
      text = function()
        return quest.goal()
      end,
      next = "questions",
    },
    advice = {
      text = "Step off marked ground. Let sleepers lie. And buy potions: the shop is the timber house.",
      next = "questions",
    },
  },
})

define.monster("gatewarden", {
  name = "Gatewarden",
  description = "She has stood by the south gate since before it needed guarding.",
  glyph = "p",
  colour = "#b8c8e0",
  type = "humanoid",
  frequency = 0,
  faction = 0,
  max_hp = 60,
  behaviours = { "melee", "guard" },
  dialogue = "gatewarden",
})

define.dialogue("gatewarden", {
  script = function()
    if quest.is_open("abyss") then
      say("It is open. I thought I would be glad.")
      return
    end
    local seals = quest.seals()
    say(#seals == 0 and "No seals, no way through." or "You hold the " .. table.concat(seals, " and the ") .. ". More.")
    if ask("Was there something else?", { "What does the gate need?", "No." }) ~= "No." then
      say(quest.sign("abyss"))
    end
  end,
})

patch.monster("chandlers_cat", {
  on_bump = function(self, player)
    self:narrate("{The} winds between your legs.")
    return act.move(self.x - player.x, self.y - player.y)
  end,
})
