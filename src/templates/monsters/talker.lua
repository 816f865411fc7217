-- It is nobody's enemy, so a player who walks into it starts to talk. It heals once.

---@param player Entity
---@param speaker Entity
---@return boolean
local function can_heal(player, speaker)
  return player.hp < player.max_hp and not speaker.data.has_healed
end

---@param player Entity
---@param speaker Entity
local function heal(player, speaker)
  player:heal(player.max_hp)
  speaker.data.has_healed = true
end

-- A dialogue begins at the node `start`. A choice with no `next` ends it.
define.dialogue("talker", {
  nodes = {
    start = {
      text = "Who goes there?",
      choices = {
        { text = "A friend.", next = "friend" },
        { text = "Nobody." },
      },
    },
    friend = {
      text = "Then sit. It is a long way down.",
      choices = {
        { text = "I am hurt.", when = can_heal, effect = heal, next = "healed" },
        { text = "I must go on." },
      },
    },
    healed = { text = "There. That was my last bandage." },
  },
})

define.behaviour("talker_stay", {
  think = function()
    return act.wait()
  end,
})

define.monster("talker", {
  name = "Talker",
  glyph = "t",
  colour = "#86bcd1",
  frequency = 0.1,
  peaceful = true,
  dialogue = "talker",
  behaviours = { "talker_stay" },
})
