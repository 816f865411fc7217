local KIN = { def = "wolf", within = 8, unseen = true }

define.behaviour("pack", {
  think = function(self)
    local pack = self.group or self:form_group()
    for _, wolf in ipairs(self:around(KIN)) do
      wolf:join(pack)
    end
    local prey = self:nearest({ enemy = true }) or pack.data.prey
    if not (prey and prey.valid and prey.location == self.location) then return end
    pack.data.prey = prey
    if self:distance_to(prey) == 1 then return act.attack(prey) end
    if #pack:members() < 2 then return act.wait() end

    -- The leader takes the front. The others make for the far side, round the cells beside the prey.
    local leader = pack:members()[1]
    if self == leader or leader.location ~= self.location then return act.move_towards(prey) end
    local dx, dy = leader:direction_to(prey)
    local behind, beside = { x = prey.x + dx, y = prey.y + dy }, {}
    for _, cell in ipairs(self.location:cells_near(prey, 1)) do
      if cell.x ~= behind.x or cell.y ~= behind.y then beside[#beside + 1] = cell end
    end
    return act.move_towards(behind, beside)
  end,
})

define.monster("wolf", { extends = "base:grey_wolf", behaviours = { insert = { "pack" }, after = "base:flee" } })
