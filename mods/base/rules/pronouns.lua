--- The words that stand for a monster, by its GENDER flag.
---@class base.pronouns
local pronouns = {}

local YOU = { they = "you", them = "you", their = "your" }
local SHE = { they = "she", them = "her", their = "her" }
local HE = { they = "he", them = "him", their = "his" }
local IT = { they = "it", them = "it", their = "its" }

--- The pronouns of an entity: "you" for a player, and otherwise "she", "he" or "it".
---@param entity Entity Who is spoken of.
---@return { they: string, them: string, their: string }
function pronouns.of(entity)
  if entity.is_player then return YOU end
  return entity:has_flag("GENDER_FEMALE") and SHE or entity:has_flag("GENDER_MALE") and HE or IT
end

return pronouns
