/** It should take one thing and run for the stairs. The bug: line 13 looks in `self.data`, where nothing was put. */
export const BUGGY_THIEF = `define.behaviour("steal", {
  think = function(self, _, memory)
    local player = world.player
    if not memory.loot and self:distance_to(player) == 1 then
      memory.loot = self:give(player:contents()[1])
      self.data.robbed = true
      message("The Thief snatches something!")
      return act.wait()
    end
  end,
})
local function has_loot(self)
  local found = self.data.loot
  return found ~= nil
end
define.behaviour("abscond", {
  think = function(self)
    if not has_loot(self) then return end
    return act.move_towards(self.location:exits()[1].cell)
  end,
})
define.behaviour("stalk", { think = function() return act.move_towards(world.player) end })
define.monster("thief", { name = "Thief", glyph = "t", max_hp = 9, behaviours = { "steal", "abscond", "stalk" } })
`;
