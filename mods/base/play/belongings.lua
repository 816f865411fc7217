--- What a player carries, for a list or for the options of a prompt.
---@param player Entity
---@param as_options? boolean Each item's `value` is then the thing itself.
---@return table[]
return function(player, as_options)
  local items = {}
  for index, thing in ipairs(player:contents()) do
    items[index] = {
      text = thing:a_name(),
      glyph = thing.glyph,
      colour = thing.colour,
      detail = thing.equipped and "equipped" or nil,
      value = as_options and thing or nil,
    }
  end
  return items
end
