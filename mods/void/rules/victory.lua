local empires = require("rules.empires")

--- An empire wins by holding over half of the worlds, by lighting the Beacon, or by being the last.
---@class void.victory
local victory = {}

---@return integer
function victory.worlds_needed()
  return state.worlds // 2 + 1
end

---@param empire void.Empire
---@param how string
local function crown(empire, how)
  message(empire.player.name .. " has won, " .. how .. ".", "#ffc86e")
  empire.player:win()
  for _, player in ipairs(world.players) do
    player:lose()
  end
end

function victory.check()
  if world.choices.victory == "none" then return end
  local standing = {}
  for _, empire in ipairs(state.empires) do
    local worlds = #empires.having(empire, "world")
    local beacon = empires.having(empire, "beacon")[1]
    if empire.player.outcome == "playing" then
      if beacon and not beacon.unfinished then return crown(empire, "by lighting the Beacon") end
      if worlds >= victory.worlds_needed() then return crown(empire, "with " .. worlds .. " worlds") end
      if worlds + #empires.having(empire, "settler") > 0 then
        standing[#standing + 1] = empire
      else
        message(empire.player.name .. " has lost its last world.", "#e8806a")
        empire.player:lose()
      end
    end
  end
  if #standing == 1 then crown(standing[1], "as the last empire") end
end

return victory
