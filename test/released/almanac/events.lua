define.event("alarm", { doc = "Someone cries out.", cancellable = true, fields = { loudness = { type = "integer" } } })

on("alarm", function(event)
  if event.loudness == 0 then return event:cancel() end
  event.loudness = event.loudness * 2
end, { priority = 1, only_players = false })

local FIELDS = {
  start = "joined",
  turn = "turn",
  tick = "amount player scope whole",
  spawn = "entity",
  leave = "entity branch depth refusal",
  arrive = "entity level first",
  move = "entity dx dy",
  acted = "entity time",
  wake = "entity",
  attack = "attacker target damage element",
  hit = "attacker target damage",
  damage = "target amount source element cause",
  hurt = "target amount source element cause",
  death = "victim killer element cause overkill corpse",
  open = "actor container cell lock",
  pick_up = "actor item count",
  drop = "actor item",
  use = "actor item",
  eat = "actor corpse",
}

-- `state.last` holds what each event last carried.
state.last = {}
for name, fields in pairs(FIELDS) do
  on(name, function(event)
    local values = {}
    for field in fields:gmatch("%S+") do
      values[field] = event[field]
    end
    state.last[event.event_name] = values
  end)
end
