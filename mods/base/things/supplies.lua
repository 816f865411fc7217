-- What is used up: food, potions, scrolls and books.

local combat = require("combat")
local hunger = require("play.hunger")
local mana = require("play.mana")
local teleport = require("rules.teleport")

define.item("supply", { abstract = true, tags = { "treasure" }, stacks = true })

---@param id string
---@param food table
---@param turns integer
local function food(id, food, turns)
  food.extends, food.glyph, food.tags = "supply", "%", { add = { "food" } }
  food.description = "It feeds you for " .. turns .. " turns."
  food.on_use = function(item, user)
    hunger.feed(user, turns)
    user:narrate("{The} {eats|eat} the " .. item.name .. ".")
  end
  define.item(id, food)
end

food("ration", { name = "ration", plural = "rations", colour = "#d8a860", frequency = 2, price = 10 }, 2000)
food("apple", { name = "apple", plural = "apples", colour = "#a8d860", price = 4 }, 600)

--- Defines "a healing potion" or "a scroll of escape".
---@param sort "potion"|"scroll"
---@param word string
---@param item table
local function supply(sort, word, item)
  local pattern = sort == "potion" and word .. " potion%s" or "scroll%s of " .. word
  item.extends, item.name, item.plural = "supply", pattern:format(""), pattern:format("s")
  item.glyph = sort == "potion" and "!" or "?"
  item.tags = { add = { sort, table.unpack(item.tags or {}) } }
  define.item(word:gsub(" ", "_") .. "_" .. sort, item)
end

supply("potion", "healing", {
  description = "Gives back most of your health, and ends poison.",
  colour = "#f07070",
  tags = { "healing" },
  frequency = 3,
  price = 40,
  on_use = function(_, user)
    user:heal(user.max_hp * 0.6)
    user:remove_status("poisoned")
    user:narrate("{The} {drinks|drink}, and {looks|feel} much better.")
  end,
})

supply("potion", "mana", {
  description = "Gives back all your mana.",
  colour = "#8090f0",
  level = 2,
  on_use = function(_, user)
    mana.gain(user, user.max_mana)
    user:narrate("{The} {drinks|drink}, and {looks|feel} clear-headed.")
  end,
})

--- A potion or a scroll that gives statuses for a while.
---@param sort "potion"|"scroll"
---@param word string
---@param item table
---@param turns integer
---@param ... string
local function lasting(sort, word, item, turns, ...)
  local statuses = { ... }
  item.description = item.description .. " It lasts " .. turns .. " turns."
  item.on_use = function(used, user)
    for _, status in ipairs(statuses) do
      user:add_status(status, turns)
    end
    user:narrate((sort == "potion" and "{The} {drinks|drink} the " or "{The} {reads|read} the ") .. used.name .. ".")
  end
  supply(sort, word, item)
end

lasting("potion", "haste", { description = "Doubles your speed.", colour = "#6ec8e8", level = 2 }, 12, "hasted")
lasting("potion", "might", { description = "You hit harder.", colour = "#f0a050" }, 40, "mighty", "keen")
lasting(
  "potion",
  "true sight",
  { description = "Shows the invisible.", colour = "#e8f0a0", level = 4 },
  200,
  "true_sight"
)
lasting(
  "potion",
  "resistance",
  { description = "Halves the harm of all four elements.", colour = "#80e0b0", level = 8, grade = 2 },
  60,
  "resist_air",
  "resist_earth",
  "resist_fire",
  "resist_water"
)
lasting(
  "scroll",
  "blessing",
  { description = "You hurt the evil more, and they you less.", level = 3 },
  60,
  "blessed",
  "warded"
)

supply("scroll", "escape", {
  description = "Takes you far across the level.",
  frequency = 2,
  price = 35,
  on_use = function(_, user)
    if not teleport.far(user) then return "There is nowhere to go." end
  end,
})

supply("scroll", "terror", {
  description = "Every enemy in sight takes fright.",
  level = 3,
  on_use = function(_, user)
    user:narrate("{The} {reads|read} something dreadful aloud.")
    for _, enemy in ipairs(user:around({ enemy = true })) do
      combat.afflict(enemy, "base:afraid", enemy.unique and 4 or 12)
    end
  end,
})

supply("scroll", "recall", {
  description = "Takes you back to town. The way down is on foot.",
  level = 3,
  frequency = 0.6,
  price = 50,
  on_use = function(_, user)
    if user.location.branch == "base:town" then return "You are in town already." end
    user:send_to("town")
  end,
})

for _, book in ipairs({
  { "FIRE_BOLT", "embers", 3 },
  { "BLINK", "short steps", 2 },
  { "HEAL", "mending", 4 },
  { "HOLD", "binding", 5 },
  { "WATER_BOLT", "frost", 7 },
  { "HASTE", "quickening", 9 },
  { "AIR_BREATH", "storms", 11 },
}) do
  local spell, subject, level = "base:" .. book[1], book[2], book[3]
  define.item(subject:gsub(" ", "_") .. "_book", {
    name = "book of " .. subject,
    plural = "books of " .. subject,
    description = "Reading it teaches a spell, and gives mana enough to cast it.",
    glyph = "?",
    colour = "#c8a0ff",
    tags = { "treasure", "book" },
    level = level,
    grade = 2,
    frequency = 0.3,
    on_use = function(_, reader)
      for _, known in ipairs(reader.spells) do
        if known == spell then return "You know that spell already." end
      end
      reader:change({ spells = { add = { spell } } })
      -- Enough for one casting, even for a warrior.
      reader.max_mana = math.max(reader.max_mana, defs.get("spell", spell).cost)
      reader:narrate("{The} {learns|learn} " .. defs.get("spell", spell).name .. ".")
    end,
  })
end
