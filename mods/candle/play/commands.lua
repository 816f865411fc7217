local scrolls = require("rules.scrolls")
local shadows = require("rules.shadows")

-- These replace the keys of the front end's own functions.
define.command("cancel", { label = "Cancel", built_in = "cancel", keys = { "c" } })
define.command("confirm", { label = "Confirm", built_in = "confirm", keys = { "o" } })
define.command("map", { label = "Full map", built_in = "map", keys = { "m" } })
define.command("log", { label = "Message log", built_in = "log", keys = { "p" } })
define.command("examine", { label = "Examine", built_in = "look", keys = { "x" } })
define.command("target", { label = "Target", built_in = "target", keys = { "Space" } })
define.command("save", { label = "Save and exit", built_in = "save_and_quit", keys = { "S" } })

---@param id string
---@param label string
---@param keys string[]
local function performing(id, label, keys)
  define.command(id, {
    label = label,
    keys = keys,
    run = function()
      return act.perform(id)
    end,
  })
end

performing("stay", "Stay", { ".", "5" })
performing("create_shadow", "Shadow", { "s" })
performing("destroy_shadows", "Destroy shadows", { "Z" })

define.command("shadow_mode", {
  label = "Shadow mode",
  keys = { "a" },
  run = function()
    state.mode = state.mode % #shadows.MODES + 1
  end,
})

define.command("climb", {
  label = "Climb",
  keys = { ">", "<" },
  run = function()
    return act.take_exit()
  end,
})

--- A prompt for one of the player's scrolls.
---@param text string
---@param healthy_first boolean
---@return Prompt
local function which_scroll(text, healthy_first)
  ---@param player Entity
  ---@return Option[]
  local function options(player)
    local list = {}
    for _, healthy in ipairs({ healthy_first, not healthy_first }) do
      for _, scroll in ipairs(player:contents({ kind = "item" })) do
        if scroll.healthy == healthy then
          local count = scroll.count > 1 and "x" .. scroll.count or nil
          list[#list + 1] = {
            text = scrolls.name(scroll),
            glyph = scroll.glyph,
            colour = scroll.colour,
            detail = count,
            value = scroll,
          }
        end
      end
    end
    return list
  end
  return { type = "choice", text = text, options = options, empty = "You have no scroll." }
end

for id, healthy in pairs({ read_healthy = true, read_harmful = false }) do
  define.command(id, {
    label = healthy and "Read (healthy)" or "Read (harmful)",
    keys = { healthy and "r" or "t" },
    prompts = {
      which_scroll("Use which scroll?", healthy),
      { type = "direction", text = "In which direction? Press . for yourself.", yourself = true },
    },
    run = function(_, scroll, way)
      return act.perform("read", { scroll = scroll, dx = way.dx, dy = way.dy })
    end,
  })
end

define.command(
  "scrolls",
  { label = "Scrolls", keys = { "i" }, prompts = { which_scroll("Examine which scroll?", true) }, opens = "scroll" }
)

define.command("resign", {
  label = "Resign",
  keys = { "Q" },
  prompts = { { type = "confirm", text = "Resign, and lose this character?" } },
  run = function(player)
    message("You pinch out the candle.")
    player:lose()
  end,
})
