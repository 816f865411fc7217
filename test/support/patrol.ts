/** Tests name its lines, so it can stand at the top of a file. */
export const PATROL = `local rounds = 0
local function rest(goes)
  for _ = 1, goes do perform(act.wait()) end
end
define.behaviour("patrol", { script = function(self)
  local home = self.x
  perform(act.wait())
  walk_to({ x = home - 2, y = self.y })
  rounds = rounds + 1
  local kept = give_up_when(function() return state.alarm end, function()
    local naps = 2
    rest(naps)
    naps = 0
  end)
  wait_until(function()
    return world.turn >= 9
  end)
  return act.wait()
end })
define.behaviour("startle", { think = function() if state.startled then return act.wait() end end })
define.monster("guard", { name = "Guard", glyph = "g", behaviours = { "startle", "patrol" } })
`;
