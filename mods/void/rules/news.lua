--- What the players are told. Each sort of news has its colour, and a sound of the same name.
---@class void.news
local news = {}

local COLOURS = { good = "#ffc86e", bad = "#e8806a", learnt = "#8fd0c0" }

---@alias void.Sort "good"|"bad"|"learnt"

---@param count integer
---@param noun string
---@return string
function news.counted(count, noun)
  return count .. " " .. (count == 1 and noun or english.plural(noun))
end

--- Tells one empire, if there is one.
---@param empire? integer
---@param text string
---@param sort? void.Sort
function news.tell(empire, text, sort)
  if not empire then return end
  local player = state.empires[empire].player
  -- Players name their alliances, and `narrate` would read a brace as its own.
  player:narrate((text:gsub("[{}]", "")), { colour = COLOURS[sort] })
  player:play_sound(sort or "news")
  player:disturb()
end

---@param text string
---@param sort? void.Sort
function news.tell_all(text, sort)
  for index in ipairs(state.empires) do
    news.tell(index, text, sort)
  end
end

return news
