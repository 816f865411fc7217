--- The player's shadows: friendly monsters that take their own turns, and walk when the player has walked.
---@class candle.shadows
local shadows = {}

shadows.MOST = 2

--- `turn` is what the player's step is multiplied by.
shadows.MODES = {
  { sign = "=&>", name = "same way", turn = 1 },
  { sign = ">&<", name = "opposite", turn = -1 },
  { sign = ".&.", name = "stay", turn = 0 },
}

state.mode = 1
--- Those that exist, oldest first.
state.shadows = {}

---@return Entity[]
function shadows.all()
  local living = {}
  for _, shadow in ipairs(state.shadows) do
    if shadow.valid and not shadow.dead then living[#living + 1] = shadow end
  end
  return living
end

define.behaviour("mirror", {
  think = function()
    local way, turn = state.walked, shadows.MODES[state.mode].turn
    if not way or turn == 0 then return act.perform("stay") end
    return act.perform("walk", { dx = way.dx * turn, dy = way.dy * turn })
  end,
})

define.monster("shadow", {
  extends = "bearer",
  name = "Shadow",
  description = "Yours. It eats three times as much candle as you do.",
  glyph = "&",
  icon = "ghost",
  colour = "#a8a0d8",
  tags = { "shadow" },
  behaviours = { "mirror" },
})

--- The free cell beside the player that is nearest to a foe, or with none in sight any.
---@param player Entity
---@return Cell?
function shadows.birthplace(player)
  local level, foe = player.location, player:nearest({ enemy = true }) or player
  local best
  for _, cell in ipairs(level:cells_near(player, 1)) do
    if level:is_free(cell) and (not best or foe:distance_to(cell) < foe:distance_to(best)) then best = cell end
  end
  return best
end

define.action("create_shadow", {
  time = 0.5,
  check = function(player)
    if #shadows.all() >= shadows.MOST then return "The candle casts no more than two shadows." end
    if not shadows.birthplace(player) then return "There is no room for a shadow." end
  end,
  perform = function(player)
    state.shadows = shadows.all()
    table.insert(state.shadows, player.location:spawn("shadow", assert(shadows.birthplace(player))))
    message("Your shadow stands up.", "#a8a0d8")
    player:play_sound("shadow")
  end,
})

define.action("destroy_shadows", {
  time = 0.5,
  check = function()
    if #shadows.all() == 0 then return "You have no shadow to destroy." end
  end,
  perform = function()
    for _, shadow in ipairs(shadows.all()) do
      shadow:remove()
    end
    message("You are alone again.", "#a8a0d8")
    play_sound("fade")
  end,
})

--- A shadow lasts only in the light of the candle.
function shadows.fade()
  for _, shadow in ipairs(shadows.all()) do
    if not world.player:can_see(shadow) then
      shadow:play_sound("fade")
      shadow:remove()
      message("A shadow leaves the light, and is gone.", "#a8a0d8")
    end
  end
end

return shadows
