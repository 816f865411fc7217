-- A whole game: go down four levels, and take the crown from its keeper.
-- Walls, doors, stairs, the messages of a fight, and the keys to wait, pick up and take stairs are Tallow's defaults.

define.game("game", {
  title = "Untitled",
  description = "Go down four levels, and take the crown.",
  player = "hero",
  start = "crypt",
  bot = require("bot"),
})

define.branch("crypt", { name = "The Crypt", recipes = { "crypt" } })
define.furnishing("crypt", { cells_per_monster = 55, cells_per_treasure = 110 })

-- With frequency = 0, no level gets one by chance.
define.monster("hero", { name = "Hero", glyph = "@", frequency = 0, max_hp = 30, melee_damage = "1d4+1" })

-- A monster asks each of its behaviours in turn, until one returns an action.
define.behaviour("hunt", {
  think = function(self)
    local enemy = self:nearest({ enemy = true })
    if not enemy then return act.wander() end
    return self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy)
  end,
})

define.behaviour("flutter", {
  think = function()
    if math.random() < 0.5 then return act.wander() end
  end,
})

declare.defaults("monster", { behaviours = { "hunt" } })

-- A monster turns up at depths near its level. Speed 10 is one action a turn, so you can strike an ogre and step back.
define.monster("rat", { name = "Rat", glyph = "r", colour = "#c0a080", level = 1, max_hp = 5, melee_damage = "1d2" })
define.monster("bat", {
  extends = "rat",
  name = "Bat",
  glyph = "b",
  colour = "#b090e0",
  level = 2,
  speed = 20,
  behaviours = { "flutter", "hunt" },
})
define.monster("ogre", {
  name = "Ogre",
  glyph = "O",
  colour = "#8fb86a",
  level = 3,
  max_hp = 14,
  speed = 5,
  melee_damage = "2d4",
})
define.monster("keeper", {
  name = "Crown Keeper",
  glyph = "K",
  colour = "#ff7a60",
  frequency = 0,
  max_hp = 35,
  melee_damage = "1d6",
})

-- Items lie about as treasure.
define.item("potion", {
  name = "potion",
  glyph = "!",
  colour = "#e07090",
  stacks = true,
  on_use = function(_, user)
    if user.hp == user.max_hp then return "You are not hurt." end -- A refusal costs no time.
    message("You regain " .. user:heal(15) .. " health.")
  end,
})

define.item("bomb", {
  name = "bomb",
  glyph = "*",
  colour = "#ff9a50",
  stacks = true,
  on_use = function(_, user)
    local enemies = user:around({ enemy = true, within = 3 })
    if #enemies == 0 then return "No enemy is within three steps." end
    message("The bomb goes off!", "#ff9a50")
    for _, enemy in ipairs(enemies) do
      enemy:damage(10, { source = user })
    end
  end,
})

define.item("crown", { name = "crown", glyph = "^", colour = "#ffd24a", frequency = 0 })

--- Gives a key to the use of an item.
---@param item string
---@param label string
---@param key string
local function key_for(item, label, key)
  define.command(item, {
    label = label,
    keys = { key },
    run = function(player)
      local carried = player:contents({ def = item })[1]
      return carried and act.use(carried) or "You have no " .. item .. "."
    end,
  })
end

key_for("potion", "Drink a potion", "q")
key_for("bomb", "Throw a bomb", "t")

-- The rules are handlers of events.
on("start", function()
  world.player:give("potion")
  message(
    "The crown lies below. Walk into a monster to strike it. > takes the stairs, g picks up, and ? lists the keys."
  )
end)

on("arrive", function(event)
  local level, hero = event.level, event.entity
  if not event.first or level.depth == 1 then return end
  hero.max_hp = hero.max_hp + 5
  message("You go deeper, and grow tougher.")
  for _, exit in ipairs(level:exits()) do
    if exit.role == "onward" then return end
  end
  -- This is the last level. What a monster carries falls when it dies.
  local lair = level:random_cell({ from = hero, min_steps = 15 }) or hero
  local keeper = assert(level:spawn("keeper", lair))
  keeper:give("crown")
  message("The crown is near, and so is its keeper.", "#ffd24a")
end)

on("pick_up", function(event)
  if event.actor.is_player and event.item:is("crown") then event.actor:win() end
end)

-- What the player sees beside the map.
define.panel("hero", {
  draw = function(player)
    local widgets = {
      { type = "bar", label = "Health", value = player.hp, max = player.max_hp },
      "Depth " .. player.location.depth,
    }
    for _, item in ipairs(player:contents()) do
      table.insert(widgets, item:a_name())
    end
    return widgets
  end,
})
