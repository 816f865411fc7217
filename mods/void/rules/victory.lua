local alliances = require("rules.alliances")
local empires = require("rules.empires")
local news = require("rules.news")
local objects = require("rules.objects")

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
  news.tell_all(empire.player.name .. " has won, " .. how .. ".", "good")
  empire.player:win()
  for _, player in ipairs(world.players) do
    player:play_sound(player == empire.player and "victory" or "defeat")
    player:lose()
  end
end

---@param empire void.Empire
local function put_out(empire)
  news.tell_all(empire.player.name .. " has lost its last world.", "bad")
  empire.player:play_sound("defeat")
  empire.player:lose()
  while empire.objects[1] do
    objects.hand_to(empire.objects[1], nil)
  end
  for _, alliance in ipairs({ table.unpack(state.alliances) }) do
    alliances.part(alliance, empire.index)
  end
end

--- Everyone learns where a Beacon is rising, so that there is time to stop it.
---@param beacon void.Object
local function proclaim(beacon)
  local ground, builder = assert(beacon.parent), state.empires[beacon.owner]
  news.tell_all(("%s has begun the Beacon, on %s."):format(builder.player.name, ground.name), "bad")
  for _, empire in ipairs(state.empires) do
    empire.points[ground.point.id] = empire.points[ground.point.id] or "scanned"
    empire.charted[ground.id] = { object = ground, owner = ground.owner }
    empire.met[builder.index] = empire ~= builder or nil
  end
end

--- The Beacon that each empire has begun.
state.beacons = {}

function victory.check()
  if world.choices.victory == "none" then return end
  local standing = {}
  for _, empire in ipairs(state.empires) do
    local all, worlds, settlers, rising = empire.objects, 0, 0, nil
    for index = 1, #all do
      local role = all[index].class.role
      if role == "world" then
        worlds = worlds + 1
      elseif role == "settler" and not all[index].unfinished then
        settlers = settlers + 1
      elseif role == "beacon" then
        if not all[index].unfinished then return crown(empire, "by lighting the Beacon") end
        rising = rising or all[index]
      end
    end
    if rising and not (rising.parent and rising.point) then rising = nil end
    if rising and state.beacons[empire.index] ~= rising then proclaim(rising) end
    state.beacons[empire.index] = rising
    if worlds >= victory.worlds_needed() then return crown(empire, "with " .. worlds .. " worlds") end
    if worlds + settlers > 0 then
      standing[#standing + 1] = empire
    elseif empire.player.outcome == "playing" then
      put_out(empire)
    end
  end
  if #standing == 1 then crown(standing[1], "as the last empire") end
end

return victory
