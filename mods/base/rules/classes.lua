define.class("Bruiser", { health = 1.6 })
define.class("Basher", { accuracy = 2 })
define.class("Commando", { accuracy = 2, evasion = 1 })
define.class("Archer", { health = 1.1, accuracy = 4 })
define.class("Lurker", { health = 1.1, evasion = 3 })

-- Only for those that a level is furnished with: a monster placed awake is wanted as it was written.
on("spawn", function(event)
  local monster = event.entity
  if monster.kind == "monster" and monster.asleep and #monster.classes > 0 and math.random(8) == 1 then
    local class = defs.get("class", world.rng:pick(monster.classes))
    monster.name = monster.name .. " " .. class.id:match(":(.*)")
    monster.max_hp = math.ceil(monster.max_hp * class.health)
    monster.accuracy = monster.accuracy + class.accuracy
    monster.evasion = monster.evasion + class.evasion
  end
end)
