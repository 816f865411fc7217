/** A game with no rules of its own, so that a test sees the engine alone. Its two levels are drawn. */
export const TINY_GAME = {
  "init.lua": `
    define.terrain("floor", { name = "floor", glyph = "." })
    define.terrain("wall", { name = "wall", glyph = "#", solid = true, opaque = true })
    define.terrain("door", { extends = "wall", name = "door", glyph = "+", opens_to = "open_door" })
    define.terrain("open_door", { name = "open door", glyph = "'", closes_to = "door" })
    define.terrain("up", { name = "stairs up", glyph = "<" })
    define.terrain("down", { name = "stairs down", glyph = ">" })
    define.floor_style("plain", { choices = { "floor" } })
    define.wall_style("plain", { choices = { "wall" } })
    define.door_style("plain", { choices = { "door" } })
    define.exit_style("plain", { up = { "up" }, down = { "down" } })
    define.branch("pit", { recipes = { "upper", "lower" } })

    define.behaviour("bite", { think = function(self)
      local enemy = self:nearest({ enemy = true })
      if enemy then return self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy) end
    end })
    define.corpse("corpse", { decays_after = 5 })
    define.monster("hero", { name = "Hero", glyph = "@", faction = 0, max_hp = 100, melee_damage = 3, opens_doors = true })
    define.monster("rat", { name = "Rat", glyph = "r", corpse = "corpse" })
    define.monster("wolf", { extends = "rat", name = "Wolf", melee_damage = 2, behaviours = { "bite" } })
    define.item("coin", { name = "coin", plural = "coins", glyph = "$", stacks = true })
    define.item("box", { name = "box", glyph = "=" })

    define.command("wait", { label = "Wait", run = function() return act.wait() end })
    define.command("exit", { label = "Leave", run = function() return act.take_exit() end })
    define.game("tiny", {
      title = "Tiny", player = "hero", start = "pit",
      defaults = { pick_up = false, health = false, messages = false }, bot = function() return act.wander() end,
      scenario_legend = { ["#"] = "wall", ["."] = "floor", ["+"] = "door", [">"] = "down" },
    })`,
  "levels/upper.recipe": "fixed_map upper",
  "levels/lower.recipe": "fixed_map lower",
  "vaults/upper.vault": ["map", "############", "#<.....#...#", "#......D...#", "#.....>#...#", "############"].join(
    "\n",
  ),
  "vaults/lower.vault": ["map", "#######", "#..<..#", "#######"].join("\n"),
};
