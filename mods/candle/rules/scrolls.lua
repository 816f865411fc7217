local attacks = require("rules.attacks")
local enchantments = require("rules.enchantments")

--- Scrolls are items. Until one is used, the player knows only whether it is healthy, and the word written on it.
---@class candle.scrolls
local scrolls = {}

declare.field("item", "title", { type = "string", doc = "What a scroll is called once it is known." })
declare.field("item", "healthy", { type = "boolean", default = false, doc = "It does its target good." })
declare.field("item", "enchantment", { type = "id", kind = "status", doc = "What a scroll gives its target." })
declare.field("item", "duration", { type = "integer", default = 10, min = 1, doc = "The turns of that enchantment." })
declare.field("item", "rule_text", { type = "string", default = "", doc = "What its `effect` does, for a player." })
declare.field("item", "effect", {
  type = "function",
  params = { target = { type = "handle" }, reader = { type = "handle" } },
  doc = "What else a scroll does.",
})

patch.each("item", function(def)
  if not def.healthy then return end
  return { name = "healthy scroll", glyph = "?", colour = "#8fd0c0" }
end)

local STARTS = { "AL", "BRE", "CIN", "DU", "FA", "GLO", "LU", "MER", "NO", "SE", "TA", "WI" }
local ENDS = { "CK", "DER", "LOW", "M", "MEN", "NT", "PER", "SK", "X" }

--- By id: the word on each sort of scroll that has been picked up, and whether it is known.
state.words = {}
state.known = {}

---@param def Definition
local function inscribe(def)
  local taken = {}
  for _, word in pairs(state.words) do
    taken[word] = true
  end
  local word = world.rng:pick(STARTS) .. world.rng:pick(ENDS)
  while taken[word] do
    word = word .. world.rng:pick(ENDS)
  end
  state.words[def.id] = word
end

---@param scroll Entity
---@return string
function scrolls.name(scroll)
  local id = scroll.def.id
  return state.known[id] and "scroll of " .. scroll.title or ('%s "%s"'):format(scroll.name, state.words[id] or "?")
end

--- What it does, if the player knows.
---@param scroll Entity
---@return string?
function scrolls.rule(scroll)
  if not state.known[scroll.def.id] then return nil end
  if not scroll.enchantment then return scroll.rule_text end
  return ("For %d turns: %s"):format(scroll.duration, defs.get("status", scroll.enchantment).rule)
end

--- Picking up takes no turn, and there is no limit.
---@param player Entity
function scrolls.gather(player)
  for _, scroll in ipairs(player:around({ kind = "item", within = 0 })) do
    if not state.words[scroll.def.id] then inscribe(scroll.def) end
    message("You pick up " .. english.with_article(scrolls.name(scroll)) .. ".")
    player:give(scroll)
  end
end

--- Whom a scroll would reach: the reader, or else the nearest that way, friend or foe.
---@param reader Entity
---@param dx integer
---@param dy integer
---@return Entity?
function scrolls.target(reader, dx, dy)
  if dx == 0 and dy == 0 then return reader end
  return (attacks.first_along(reader.location, reader, dx, dy, 100, function()
    return true
  end))
end

local STEP = { type = "integer", min = -1, max = 1 }

define.action("read", {
  params = { scroll = { type = "handle" }, dx = STEP, dy = STEP },
  perform = function(reader, params)
    local scroll, target = params.scroll, scrolls.target(reader, params.dx, params.dy)
    local def = scroll.def
    state.known[def.id] = true
    local name = english.with_article(scrolls.name(scroll))
    reader:narrate("{The} {reads|read} " .. name .. (target and "." or ", at nobody."))
    reader:play_sound("scroll")
    if scroll.count > 1 then
      scroll.count = scroll.count - 1
    else
      scroll:remove()
    end
    if not target then return end
    if target ~= reader then reader:show_missile(target, def.glyph, def.colour) end
    if def.enchantment then enchantments.give(target, def.enchantment, def.duration, reader) end
    if def.effect then def.effect(target, reader) end
  end,
})

return scrolls
