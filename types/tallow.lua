---@meta _
-- Generated from the declarations of Tallow's API and of the loaded mods. Edits will be lost.

--- The same as `table.unpack`, for older libraries.
unpack = table.unpack

--- Lua 5.2's operations on 32 bits.
bit32 = {}

--- Shifts 32 bits right, and copies the top bit.
---@param x number
---@param places number
---@return integer
function bit32.arshift(x, places) end

--- The bits that are set in all, of the low 32.
---@param ... number
---@return integer
function bit32.band(...) end

--- The low 32 bits, each flipped.
---@param x number
---@return integer
function bit32.bnot(x) end

--- The bits that are set in any, of the low 32.
---@param ... number
---@return integer
function bit32.bor(...) end

--- Whether one of the low 32 bits is set in all.
---@param ... number
---@return boolean
function bit32.btest(...) end

--- The exclusive or of the low 32 bits.
---@param ... number
---@return integer
function bit32.bxor(...) end

--- Some bits as a number. The lowest bit is 0.
---@param x number
---@param first number
---@param width? number
---@return integer
function bit32.extract(x, first, width) end

--- Rotates 32 bits left.
---@param x number
---@param places number
---@return integer
function bit32.lrotate(x, places) end

--- Shifts 32 bits left.
---@param x number
---@param places number
---@return integer
function bit32.lshift(x, places) end

--- Puts a value in place of some bits. The lowest bit is 0.
---@param x number
---@param value number
---@param first number
---@param width? number
---@return integer
function bit32.replace(x, value, first, width) end

--- Rotates 32 bits right.
---@param x number
---@param places number
---@return integer
function bit32.rrotate(x, places) end

--- Shifts 32 bits right.
---@param x number
---@param places number
---@return integer
function bit32.rshift(x, places) end

--- The same as `math.atan`.
---@param y number
---@param x number
---@return number
function math.atan2(y, x) end

--- The hyperbolic cosine.
---@param x number
---@return number
function math.cosh(x) end

--- A fraction `m` and an exponent `e`, such that `x` is `m * 2 ^ e`.
---@param x number
---@return number, integer
function math.frexp(x) end

--- `m * 2 ^ e`.
---@param m number
---@param e number
---@return number
function math.ldexp(m, e) end

--- The logarithm to base 10.
---@param x number
---@return number
function math.log10(x) end

--- The same as `x ^ y`.
---@param x number
---@param y number
---@return number
function math.pow(x, y) end

--- The hyperbolic sine.
---@param x number
---@return number
function math.sinh(x) end

--- The hyperbolic tangent.
---@param x number
---@return number
function math.tanh(x) end

--- Adds definitions while mods load: `define.KIND(name, fields)` for every kind. Each returns the id.
---@class define
define = {}

--- Changes definitions, of any mod, while mods load: `patch.KIND(id, changes)` for every kind.
---@class patch
patch = {}

--- Adds fields and kinds while mods load.
---@class declare
declare = {}

--- Makes the actions that behaviours, commands and bots return.
---@class act
act = {}

--- Reads definitions, once every mod has loaded.
---@class defs
defs = {}

--- Starts, advances and reads the quests in the players' journals.
---@class quests
quests = {}

--- Words a name as the engine does.
---@class english
english = {}

--- Tells which mods are loaded.
---@class mods
mods = {}

--- This mod's saved table. What is written to it while the mod loads is the default for new games, and is added to saves that never had it.
---@type table
state = nil

--- This mod's settings from `mod.json`, by name. Read-only.
---@type table
settings = nil

--- The game that is being played.
---@type World
world = nil

--- Changes every definition of a kind, whatever its mod, once each, after `extends`. Nothing inherits the change.
---
--- ```lua
--- patch.each("monster", function(def)
---   if def.level > 5 then def.max_hp = { multiply = 1.2 } end
--- end)
--- ```
---@param kind string # The kind, such as "monster".
---@param change fun(def: Draft): table|nil # Runs once for each definition.
function patch.each(kind, change) end

--- Adds a field to a kind, with its checks and completion. Without a default it is optional.
---
--- ```lua
--- declare.field("monster", "courage", { type = "integer", default = 5, min = 0, max = 10 })
--- ```
---@param kind string # The kind, such as "monster".
---@param name string # The field's name.
---@param schema table # Its type, default and doc, and its `section` and `order` in the bestiary's form.
function declare.field(kind, name, schema) end

--- Adds a whole kind of definition, and with it `define.NAME` and `patch.NAME`.
---
--- ```lua
--- declare.kind("rune", { doc = "A word of power.", fields = { power = { type = "integer", default = 1 } } })
--- ```
---@param name string # The kind's name, in lower case.
---@param spec KindSpec # What it is like.
function declare.kind(name, spec) end

--- Gives the values that a kind's definitions start from, in this mod and in those that depend on it.
---
--- ```lua
--- declare.defaults("monster", { sight = 6 })
--- ```
---@param kind string # The kind, such as "monster".
---@param fields table # The values.
function declare.defaults(kind, fields) end

--- Handles an event. Handlers run by priority, highest first, and then in load order. One of the engine's events stops once an entity that it is about is gone.
---
--- ```lua
--- on("death", function(event) print(event.victim.name .. " died") end)
--- ```
---@param event string # The name of one of the engine's events, or the id of a mod's.
---@param handler function
---@param options? HandlerOptions # More about it.
---@overload fun(event: "start", handler: (fun(event: StartEvent): any), options?: HandlerOptions)
---@overload fun(event: "turn", handler: (fun(event: TurnEvent): any), options?: HandlerOptions)
---@overload fun(event: "tick", handler: (fun(event: TickEvent): any), options?: HandlerOptions)
---@overload fun(event: "spawn", handler: (fun(event: SpawnEvent): any), options?: HandlerOptions)
---@overload fun(event: "leave", handler: (fun(event: LeaveEvent): any), options?: HandlerOptions)
---@overload fun(event: "arrive", handler: (fun(event: ArriveEvent): any), options?: HandlerOptions)
---@overload fun(event: "move", handler: (fun(event: MoveEvent): any), options?: HandlerOptions)
---@overload fun(event: "bump", handler: (fun(event: BumpEvent): any), options?: HandlerOptions)
---@overload fun(event: "hear", handler: (fun(event: HearEvent): any), options?: HandlerOptions)
---@overload fun(event: "acted", handler: (fun(event: ActedEvent): any), options?: HandlerOptions)
---@overload fun(event: "wake", handler: (fun(event: WakeEvent): any), options?: HandlerOptions)
---@overload fun(event: "attack", handler: (fun(event: AttackEvent): any), options?: HandlerOptions)
---@overload fun(event: "hit", handler: (fun(event: HitEvent): any), options?: HandlerOptions)
---@overload fun(event: "damage", handler: (fun(event: DamageEvent): any), options?: HandlerOptions)
---@overload fun(event: "hurt", handler: (fun(event: HurtEvent): any), options?: HandlerOptions)
---@overload fun(event: "death", handler: (fun(event: DeathEvent): any), options?: HandlerOptions)
---@overload fun(event: "open", handler: (fun(event: OpenEvent): any), options?: HandlerOptions)
---@overload fun(event: "pick_up", handler: (fun(event: PickUpEvent): any), options?: HandlerOptions)
---@overload fun(event: "drop", handler: (fun(event: DropEvent): any), options?: HandlerOptions)
---@overload fun(event: "use", handler: (fun(event: UseEvent): any), options?: HandlerOptions)
---@overload fun(event: "eat", handler: (fun(event: EatEvent): any), options?: HandlerOptions)
---@overload fun(event: "quest", handler: (fun(event: QuestEvent): any), options?: HandlerOptions)
---@overload fun(event: "base:feud", handler: (fun(event: BaseFeudEvent): any), options?: HandlerOptions)
---@overload fun(event: "feud", handler: (fun(event: BaseFeudEvent): any), options?: HandlerOptions)
---@overload fun(event: "base:noise", handler: (fun(event: BaseNoiseEvent): any), options?: HandlerOptions)
---@overload fun(event: "noise", handler: (fun(event: BaseNoiseEvent): any), options?: HandlerOptions)
---@overload fun(event: "base:blow", handler: (fun(event: BaseBlowEvent): any), options?: HandlerOptions)
---@overload fun(event: "blow", handler: (fun(event: BaseBlowEvent): any), options?: HandlerOptions)
function on(event, handler, options) end

--- Raises a mod's event. Handlers of a cancellable one run at once, and of any other after the present action.
---
--- ```lua
--- emit("alarm", { raiser = self })
--- ```
---@param event string # The event. Id of: `event`.
---@param fields? table # What it carries.
---@return table? # Its fields as the handlers left them, or nothing if one cancelled it.
function emit(event, fields) end

--- Lets a turn pass.
---
--- ```lua
--- return act.wait()
--- ```
---@return Action
function act.wait() end

--- Steps one cell. Into an enemy it attacks, and into a closed door it opens it, unless a `bump` says otherwise.
---
--- ```lua
--- return act.move(1, 0)
--- ```
---@param dx integer # Across: -1, 0 or 1. From -1 to 1.
---@param dy integer # Down: -1, 0 or 1. From -1 to 1.
---@return Action
function act.move(dx, dy) end

--- Steps along the way to a place, round monsters that stay in it. It is refused when there is no way, or a monster stands in the next cell.
---
--- ```lua
--- return act.move_towards(enemy)
--- ```
---@param target Entity|Cell # Where to.
---@param avoid? (Entity|Cell)[] # Cells, or entities' cells, to keep out of.
---@return Action
function act.move_towards(target, avoid) end

--- Steps towards safety: far from a threat on foot and out of its sight, past it if need be. It is refused for one that is cornered.
---
--- ```lua
--- return act.move_away(enemy)
--- ```
---@param threat Entity|Cell # What to get away from.
---@return Action
function act.move_away(threat) end

--- Steps straight back from a place, even into a corner. It is refused when no step widens the gap.
---
--- ```lua
--- return act.move_back(enemy)
--- ```
---@param threat Entity|Cell # What to get away from.
---@return Action
function act.move_back(threat) end

--- Steps to a free, safe cell at random. It is refused for one that has just found a monster in its way, and so is in a queue.
---
--- ```lua
--- return act.wander()
--- ```
---@return Action
function act.wander() end

--- For a player: steps along the known way to a cell, round danger.
---
--- ```lua
--- return act.travel(exit.cell)
--- ```
---@param target Entity|Cell # Where to.
---@return Action
function act.travel(target) end

--- For a player: steps towards the nearest cell not yet seen.
---
--- ```lua
--- return act.explore()
--- ```
---@return Action
function act.explore() end

--- Leaves the level by the exit underfoot.
---
--- ```lua
--- return act.take_exit()
--- ```
---@return Action
function act.take_exit() end

--- Strikes a monster in a neighbouring cell.
---
--- ```lua
--- return act.attack(enemy)
--- ```
---@param target Entity # The enemy.
---@return Action
function act.attack(target) end

--- Picks up what lies underfoot.
---
--- ```lua
--- return act.pick_up(item)
--- ```
---@param target Entity # The item.
---@return Action
function act.pick_up(target) end

--- Drops what is carried.
---
--- ```lua
--- return act.drop(item)
--- ```
---@param target Entity # The item.
---@return Action
function act.drop(target) end

--- Eats a corpse that is carried or lies underfoot.
---
--- ```lua
--- return act.eat(corpse)
--- ```
---@param target Entity # The corpse.
---@return Action
function act.eat(target) end

--- Runs the `on_use` of an item that is carried or lies underfoot.
---
--- ```lua
--- return act.use(item)
--- ```
---@param target Entity # The item.
---@return Action
function act.use(target) end

--- Opens a neighbouring door, or spills a container within reach. A lock needs its key.
---
--- ```lua
--- return act.open(chest)
--- ```
---@param target Entity|Cell # The door's cell, or the container.
---@return Action
function act.open(target) end

--- Closes a neighbouring door.
---
--- ```lua
--- return act.close({ x = self.x + 1, y = self.y })
--- ```
---@param cell Entity|Cell # The door's cell.
---@return Action
function act.close(cell) end

--- For a player: gives one of the game's commands, as a person would. One that takes no time leaves the turn open.
---
--- ```lua
--- return act.order("base:drop", { item })
--- ```
---@param command string # The command. Id of: `command`.
---@param answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # An answer to each of its prompts.
---@return Action
function act.order(command, answers) end

--- Does an action made by `define.action`.
---
--- ```lua
--- return act.perform("slam", { target = enemy })
--- ```
---@param action string # The action. Id of: `action`.
---@param params? table # Values for its `params`.
---@return Action
function act.perform(action, params) end

--- In a script: takes this go with an action, and goes on at the next. With no action, or one that is refused, the next behaviour decides this go.
---
--- ```lua
--- if not perform(act.move(1, 0)) then print("blocked") end
--- ```
---@param action? Action # What to do.
---@return boolean # Whether it was done.
---@return string? # Why it was refused or interrupted.
function perform(action) end

--- In a script: takes a step on each go until it is at a place, or beside a monster or a solid cell.
---
--- ```lua
--- walk_to({ x = 4, y = 7 })
--- ```
---@param target Entity|Cell # Where to. An entity is followed.
---@param options? WalkOptions # More about it.
---@return boolean # False if there is no way, the target has gone, or it was held up for ten goes.
function walk_to(target, options) end

--- In a script: lets the next behaviour decide each go until a condition holds.
---
--- ```lua
--- wait_until(function() return self.hp < self.max_hp / 2 end)
--- ```
---@param condition fun(self: Entity): any|nil # It is asked once on each go.
function wait_until(condition) end

--- In a script: runs a part of it, and leaves that part wherever it waits as soon as a condition holds.
---
--- ```lua
--- give_up_when(function() return self:nearest({ enemy = true }) end, function()
---   walk_to({ x = 4, y = 7 })
--- end)
--- ```
---@param condition fun(self: Entity): any|nil # It is asked once on each go.
---@param body fun(self: Entity) # The part.
---@return boolean # True if the part ran to its end, and false if it was given up.
function give_up_when(condition, body) end

--- In a dialogue's script: shows a line, and goes on once the player has read it.
---
--- ```lua
--- say("You are late.")
--- ```
---@param text string|string[] # What is said: one paragraph, or a list of them.
function say(text) end

--- In a dialogue's script: shows a line with choices, and waits for one. If the player leaves, the script ends here.
---
--- ```lua
--- if ask("Will you help?", { "Yes.", "No." }) == "Yes." then say("Bless you.") end
--- ```
---@param text string|string[] # What is said: one paragraph, or a list of them.
---@param choices (string|boolean|AskChoice)[] # `false` and `nil` are left out, so `rich and "I will pay."` is one that may not be offered.
---@return string|number|boolean # The text that was chosen, or its `value`.
function ask(text, choices) end

--- Puts a quest in the journal, at its first stage.
---
--- ```lua
--- quests.start("base:last_light")
--- ```
---@param quest string # The quest. Id of: `quest`.
---@param player? Entity # Whose; by default every player's.
---@return boolean # False if it had begun already.
function quests.start(quest, player) end

--- Takes a quest to a later stage, starting it if need be. Past its last stage, it is done.
---
--- ```lua
--- quests.advance("base:last_light", "abyss")
--- ```
---@param quest string # The quest. Id of: `quest`.
---@param stage? string # By default the next.
---@param player? Entity # Whose; by default every player's.
---@return boolean # False if it was there or beyond already, or had ended.
function quests.advance(quest, stage, player) end

--- Ends a quest at the stage where it is.
---
--- ```lua
--- quests.finish("base:last_light", "failed")
--- ```
---@param quest string # The quest. Id of: `quest`.
---@param status? "done"|"failed" # How it ends. Default: `"done"`.
---@param player? Entity # Whose; by default every player's.
---@return boolean # False if it had ended already.
function quests.finish(quest, status, player) end

--- Takes a quest out of the journal, so that it can be started again.
---
--- ```lua
--- quests.reset("base:last_light")
--- ```
---@param quest string # The quest. Id of: `quest`.
---@param player? Entity # Whose; by default every player's.
---@return boolean # False if it was not there.
function quests.reset(quest, player) end

--- The stage that a quest is at, or ended at.
---
--- ```lua
--- if quests.stage("base:last_light") == "abyss" then print("nearly there") end
--- ```
---@param quest string # The quest. Id of: `quest`.
---@param player? Entity # Whose; by default the first player's.
---@return string? # Nothing if it has not begun.
function quests.stage(quest, player) end

--- How a quest stands.
---
--- ```lua
--- if quests.status("base:last_light") == "done" then print("won") end
--- ```
---@param quest string # The quest. Id of: `quest`.
---@param player? Entity # Whose; by default the first player's.
---@return "unstarted"|"active"|"done"|"failed"
function quests.status(quest, player) end

--- Logs a message for every player.
---
--- ```lua
--- message("A bell tolls.", "#c8a0ff")
--- ```
---@param text string # The message.
---@param colour? string # Its colour.
function message(text, colour) end

--- Plays a sound for every player, from no place.
---
--- ```lua
--- play_sound("base:level_up")
--- ```
---@param sound string # The sound. An unknown one is only a warning.
function play_sound(sound) end

--- Starts a timer that has no owner.
---
--- ```lua
--- after(50, function() message("A bell tolls.") end)
--- ```
---@param turns integer # How long from now. From 1 to 2000000000.
---@param timer string|(fun(data: table, owner?: Entity): integer|nil) # A function, or the id of a timer.
---@param data? table # Passed to the function.
function after(turns, timer, data) end

--- Cancels every pending timer of a name or a function that has no owner.
---
--- ```lua
--- cancel_timer("toll")
--- ```
---@param timer string|(fun()) # The function or the id that it was started with.
function cancel_timer(timer) end

--- A definition. An unknown id is an error.
---
--- ```lua
--- local kobold = defs.get("monster", "base:kobold")
--- ```
---@param kind string # The kind, such as "monster".
---@param id string # Its id, or its bare name.
---@return Definition
function defs.get(kind, id) end

--- A definition by its full id, if there is one.
---
--- ```lua
--- local wyrm = defs.find("monster", "dragons:wyrm")
--- ```
---@param kind string # The kind, such as "monster".
---@param id string # `mod:name`.
---@return Definition? # Nothing if there is none.
function defs.find(kind, id) end

--- Every definition of a kind, in load order, as a read-only list.
---
--- ```lua
--- for _, monster in ipairs(defs.all("monster")) do print(monster.name) end
--- ```
---@param kind string # The kind, such as "monster".
---@return Definition[]
function defs.all(kind) end

--- Puts "a" or "an" before a name, by its sound: "an hourglass", "a unicorn".
---
--- ```lua
--- print("You smell " .. english.with_article("ogre") .. ".")
--- ```
---@param name string # What one is called.
---@return string
function english.with_article(name) end

--- The plural of a name: "flasks of brine", "wolves".
---
--- ```lua
--- print("3 " .. english.plural("flask of brine"))
--- ```
---@param name string # What one is called.
---@return string
function english.plural(name) end

--- Whether a mod is among those loaded. To name its ids, also list it under `optionalDependencies`.
---
--- ```lua
--- if mods.has("ember") then print("warmer already") end
--- ```
---@param id string # The mod's id.
---@return boolean
function mods.has(id) end

--- The version of a loaded mod.
---
--- ```lua
--- print(mods.version("base"))
--- ```
---@param id string # The mod's id.
---@return string? # Nothing if it is not loaded.
function mods.version(id) end

--- Names a metatable, so that saved tables keep it even if you rename its variable or move it to another file. Returns it.
---
--- ```lua
--- local Quest = register_metatable("Quest", {})
--- Quest.__index = Quest
--- ```
---@param name string # A name of this mod's own, which must never change.
---@param metatable table # The metatable.
---@return table
function register_metatable(name, metatable) end

--- Makes a table for what can be worked out again. No save holds it, an edit empties it, and a panel may write to it.
---
--- ```lua
--- local undead = cache()
--- ```
---@return table
function cache() end

--- Adds a test. It fails on an error of its own, or of any hook that runs in it.
---
--- ```lua
--- test("two and two make four", function() assert(2 + 2 == 4) end)
--- ```
---@param name string # The rule that it shows.
---@param body fun() # The test.
function test(name, body) end

--- Starts a whole new game, as a player would, with `state` as it was after loading.
---
--- ```lua
--- local scene = new_game({ seed = "1" })
--- ```
---@param options? NewGame # What differs from the usual.
---@return Scene
function new_game(options) end

--- Starts a new world on a drawn level, with `state` as it was after loading. `@` is the player, and monsters are awake.
---
--- ```lua
--- local scene = scenario([[
---   #####
---   #k@.#
---   #####
--- ]], { k = { "base:kobold", hp = 1 } })
--- ```
---@param drawing string # The level, in the characters of the game's `scenario_legend` and of `legend`.
---@param legend? table # For each character an id, or a table of an id, its values, a `terrain`, and an `anchor` with its `order`. "@" takes values.
---@param options? ScenarioOptions # What differs from the usual.
---@return Scene
function scenario(drawing, legend, options) end

--- A monster, an item or a corpse in the world. It has every field of its definition, after flags, equipment and statuses. Assigning one changes it for this entity alone and keeps their share apart. `false` clears a field that is no boolean. nil undoes an assignment.
---@class Entity
---@field valid boolean # False once it has died or been removed. It can be read until the present action is done, and changing it does nothing. Read-only.
---@field id integer # Its number, which no other entity has. Read-only.
---@field kind string # Such as "monster"; "placeholder" while its mod is not loaded. Read-only.
---@field def Definition # Its definition. Read-only.
---@field x integer # Its column, or its holder's, from 1. Read-only.
---@field y integer # Its row, or its holder's, from 1. Read-only.
---@field location Level # The level that it, or its holder, is on. Nil, like x and y, if it is on none. Read-only.
---@field holder? Entity # What it is inside of. Read-only.
---@field hp integer # Its health, which is 0 once it has gone. Setting it to 0 kills.
---@field dead boolean # It has been killed, and its death is being handled; or it has just been removed. Read-only.
---@field count integer # How many are in the stack. From 1 to 2000000000.
---@field asleep boolean # A sleeper does not think. Damage wakes it, and so does setting this to false.
---@field equipped boolean # Its `modifies` applies to its holder. It ends when the item leaves the holder.
---@field is_player boolean # A player controls it. Read-only.
---@field outcome? "playing"|"won"|"lost" # For a player, how their game stands. Read-only.
---@field seat? "person"|"computer" # For a player, who plays. Read-only.
---@field was Definition # For a corpse, the monster that it was; else nil. Read-only.
---@field planned boolean # Its level was furnished with it, and nobody has picked it up. Read-only.
---@field age integer # The turns since it appeared. Read-only.
---@field data table # A saved table on this entity, for the calling mod alone. Its corpse inherits it. Read-only.
---@field group? Group # The group that it belongs to. Read-only.
---@field winding_up? string # The id of the action that it is about to land. Read-only.
---@field name string # What the player calls one.
---@field plural? string # What the player calls several. By default, and after a change of `name`, the English plural of that.
---@field proper_name boolean # The name takes no "the" or "a". Default: `false`.
---@field description string # What the player reads about it. Default: `""`.
---@field glyph string # The character that shows it.
---@field colour string # The colour of the glyph. Default: `"#d8cdb8"`.
---@field icon? "anvil"|"apple"|"axe"|"bird"|"bone"|"book_open"|"bot"|"bow_arrow"|"bug"|"cat"|"chevrons_down"|"chevrons_up"|"circle_dot"|"coins"|"cross"|"crown"|"dog"|"door_open"|"droplet"|"drumstick"|"egg"|"eye"|"fish"|"flame"|"flask_round"|"gem"|"ghost"|"hammer"|"hard_hat"|"key_round"|"leaf"|"mountain"|"origami"|"package"|"paw_print"|"rat"|"scroll"|"shell"|"shield"|"shirt"|"skull"|"snail"|"snowflake"|"sparkles"|"sprout"|"squirrel"|"sword"|"swords"|"tornado"|"tree_deciduous"|"tree_pine"|"triangle_alert"|"turtle"|"user"|"venetian_mask"|"wand"|"waves"|"wind"|"worm"|"zap" # Drawn in its colour in place of the glyph, while tiles are shown.
---@field tile? string|Tile # A PNG of this mod, such as "tiles/wolf.png", or a cell of a sheet. It replaces the icon.
---@field underline? string # The colour of a mark under its glyph.
---@field note? string # What that mark means, such as "unique". It is shown with its name.
---@field tags string[] # Free words that queries and styles can ask for. Default: `{}`.
---@field flags string[] # Its traits. Id of: `flag`. Default: `{}`.
---@field level integer # The difficulty at which it belongs. From 0 to 1000. Default: `1`.
---@field frequency number # Its weight in random picks; 0 is never. From 0 to 1000000. Default: `1`.
---@field branches string[] # The only branches where it is picked; empty is all. Id of: `branch`. Default: `{}`.
---@field max_hp integer # Its health when unhurt. At least 1. Default: `10`.
---@field speed integer # 10 is one action a turn, and 20 is two. From 1 to 200. Default: `10`.
---@field melee_damage string # What its melee attack deals, unless a handler of `attack` says otherwise. Dice, such as `"2d6+1"`. Default: `"1"`.
---@field sight integer # How many cells far it sees. From 0 to 100. Default: `8`.
---@field feels integer # A player feels the monsters within this many steps, unseen. From 0 to 100. Default: `0`.
---@field felt_glyph string # The character that shows it when it is felt. Default: `"?"`.
---@field light? number # How far a player's light is drawn. It does not change sight. From 0 to 100.
---@field flicker number # How much a player's light wavers. From 0 to 1. Default: `0`.
---@field faction integer # Faction 0, the players', is the enemy of every other. At least 0. Default: `1`.
---@field peaceful boolean # Its faction makes it nobody's enemy; a feud still does. Default: `false`.
---@field starts_asleep boolean # It spawns asleep, and costs no time until it is woken. Default: `false`.
---@field held boolean # It loses its turns. Default: `false`.
---@field stationary boolean # It never walks. Default: `false`.
---@field opens_doors boolean # It opens doors by walking into them. Default: `false`.
---@field passes_walls boolean # It walks through every cell but the level's edge. Default: `false`.
---@field invisible boolean # Only those with `sees_invisible` see it. Default: `false`.
---@field sees_invisible boolean # It sees the invisible. Default: `false`.
---@field behaviours table[] # Its mind: each is asked in turn until one acts. Id of: `behaviour`, alone or in a table with its params. Default: `{}`.
---@field corpse? string # What it leaves when it dies. Id of: `corpse`.
---@field corpse_effects table[] # What its corpse does. Id of: `corpse_effect`, alone or in a table with its params. Default: `{}`.
---@field dialogue? string # What it says when a player who is not its enemy walks into it. Id of: `dialogue`.
---@field on_bump? fun(self: Entity, player: Entity): Action|string|nil # Runs in place of that dialogue, or of swapping places. It returns what the player does.
---@field number? integer # Its number in the edit file that it came from.
---@field rarity "common"|"standard"|"rare" # Scales its frequency. Default: `"standard"`.
---@field ecology? string # Where it lives. Id of: `ecology`.
---@field type string # What sort of creature it is, in lower case, such as "undead". Default: `""`.
---@field sentient? boolean # It has words, and a champion's death routs it. By default, by its type.
---@field bodiless boolean # It leaves an essence in place of a corpse. Default: `false`.
---@field unique boolean # There is only one, and others take heart from it. Default: `false`.
---@field uniqable boolean # Whether one may be promoted to a named unique. Default: `false`.
---@field experience? integer # What killing it is worth. By default, by its level. At least 0.
---@field classes string[] # The classes that it may have. Id of: `class`. Default: `{}`.
---@field class_bonus integer # The levels that a class adds. From 0 to 20. Default: `1`.
---@field armour integer # The percent of damage that it absorbs. From 0 to 100. Default: `0`.
---@field evasion integer # What an attacker's d20 and bonuses must reach. Default: `8`.
---@field accuracy integer # Added to its d20, as is half its level. Default: `0`.
---@field damage_bonus integer # Added to its blows, as is half its level. Default: `0`.
---@field blows ({ method: "hit"|"shoot", effect: string, dice: string, verb?: string })[] # Its attacks, one at a time. Without one that hits, it deals `melee_damage`. Default: `{}`.
---@field melee_effect string # The effect of `melee_damage`. Id of: `blow_effect`. Default: `"base:HURT"`.
---@field missile string # The name of what it shoots, such as "arrow". Default: `"shot"`.
---@field spells string[] # What it can cast. Id of: `spell`. Default: `{}`.
---@field spell_frequency integer # It thinks of a spell on one go in this many. At least 1. Default: `4`.
---@field max_mana integer # What a player's spells draw on. At least 0. Default: `0`.
---@field spell_power integer # Added to its level for the strength of its spells. Default: `0`.
---@field alertness integer # 0 starts awake; 255 sleeps deepest. From 0 to 255. Default: `0`.
---@field stealth integer # The percent by which sleepers are slower to notice it. From 0 to 100. Default: `0`.
---@field afraid boolean # It runs from every enemy, hurt or not. Default: `false`.
---@field picks_up boolean # It picks up what it happens to stand on. Default: `false`.
---@field follows_stairs boolean # It can follow a player to another level. Default: `true`.
---@field escorts string[] # Whom it brings or summons. By default, lesser ones of its ecology. Id of: `monster`. Default: `{}`.
---@field hates integer[] # The factions that it picks fights with. At least 1. Default: `{}`.
---@field idle_actions ({ frequency: integer, text: string })[] # What it is seen to do. Default: `{}`.
---@field speech ({ frequency: integer, text: string })[] # What it is heard to say. Default: `{}`.
---@field portable boolean # It can be picked up. Default: `true`.
---@field stacks boolean # Like ones with no `data` merge in a holder, and `count` says how many. Default: `false`.
---@field lock? string # The name of the lock that keeps its contents in.
---@field unlocks? string # The name of the lock that it opens.
---@field modifies? MonsterPatch # What it changes in its holder while it is `equipped`.
---@field decays_after? integer # The turns that it lasts, carried or not; by default for ever. At least 1.
---@field consumed boolean # Using it uses one up. Default: `true`.
---@field on_use? fun(item: Entity, user: Entity): string|nil # Runs for `act.use`.
---@field grade integer # 1 common, 2 uncommon, 3 superb, 4 epic, 5 artefact. From 1 to 5. Default: `1`.
---@field price? integer # In gold. By default, by its level and grade. At least 0.
---@field trapped boolean # Opening it springs a needle. Default: `false`.
---@field slot? string # Where it is worn. A slot holds one item.
local Entity = {}

--- The nearest other entity that matches. Ties go to the straighter line, then to the older entity.
---
--- ```lua
--- local enemy = self:nearest({ enemy = true })
--- ```
---@param query? Query # Which ones; by default all that it sees.
---@return Entity? # Nothing if none matches.
function Entity:nearest(query) end

--- Every other entity that matches, nearest first.
---
--- ```lua
--- for _, friend in ipairs(self:around({ kind = "monster", enemy = false, within = 3 })) do friend:heal(1) end
--- ```
---@param query? Query # Which ones; by default all that it sees.
---@return Entity[]
function Entity:around(query) end

--- The steps to a place over open ground, diagonals counting one. Infinite for an entity on another level.
---
--- ```lua
--- if self:distance_to(enemy) == 1 then return act.attack(enemy) end
--- ```
---@param target Entity|Cell # An entity or a cell.
---@return integer
function Entity:distance_to(target) end

--- Which way a place lies, as -1, 0 or 1 on each axis.
---
--- ```lua
--- local dx, dy = self:direction_to(enemy)
--- ```
---@param target Entity|Cell # An entity or a cell.
---@return integer # Across.
---@return integer # Down.
function Entity:direction_to(target) end

--- Whether it sees an entity or a cell. Walls block sight alike in both directions.
---
--- ```lua
--- if self:can_see(world.player) then self.asleep = false end
--- ```
---@param target Entity|Cell # An entity or a cell.
---@return boolean
function Entity:can_see(target) end

--- Whether a player has seen a cell of the level that they are on.
---
--- ```lua
--- if player:knows(exit.cell) then return act.travel(exit.cell) end
--- ```
---@param target Entity|Cell # An entity or a cell.
---@return boolean
function Entity:knows(target) end

--- Whether two monsters are enemies, by faction or by a feud.
---
--- ```lua
--- if self:is_enemy(other) then return act.attack(other) end
--- ```
---@param other Entity # The other one.
---@return boolean
function Entity:is_enemy(other) end

--- Whether it is of a definition.
---
--- ```lua
--- if event.victim:is("base:kobold") then state.kobolds = state.kobolds + 1 end
--- ```
---@param def string|Definition # A definition, or its id.
---@return boolean
function Entity:is(def) end

--- Whether it has a flag, of its own or from equipment or a status.
---
--- ```lua
--- if self:has_flag("base:RESIST_FIRE") then return end
--- ```
---@param flag string # The flag. Id of: `flag`.
---@return boolean
function Entity:has_flag(flag) end

--- Whether it has a tag.
---
--- ```lua
--- if item:has_tag("treasure") then return act.pick_up(item) end
--- ```
---@param tag string # The tag.
---@return boolean
function Entity:has_tag(tag) end

--- The step that `act.move_towards` would take, for actions of your own.
---
--- ```lua
--- local dx, dy = self:step_towards(enemy)
--- ```
---@param target Entity|Cell # Where to.
---@param avoid? (Entity|Cell)[] # Cells, or entities' cells, to keep out of.
---@return integer? # Across; nothing if there is no step.
---@return integer? # Down.
function Entity:step_towards(target, avoid) end

--- The step that `act.move_away` would take.
---
--- ```lua
--- local cornered = not self:step_away(enemy)
--- ```
---@param threat Entity|Cell # What to get away from.
---@return integer? # Across; nothing if it is cornered.
---@return integer? # Down.
function Entity:step_away(threat) end

--- The step that `act.move_back` would take.
---
--- ```lua
--- local dx, dy = self:step_back(enemy)
--- ```
---@param threat Entity|Cell # What to keep away from.
---@return integer? # Across; nothing if there is no step.
---@return integer? # Down.
function Entity:step_back(threat) end

--- Whether it is hidden from a threat or 20 steps from it, or `act.move_away` leads to such a place. Monsters on the move do not count as in the way.
---
--- ```lua
--- if self:can_escape(enemy) then return act.move_away(enemy) end
--- ```
---@param threat Entity|Cell # What to get away from.
---@return boolean
function Entity:can_escape(threat) end

--- The cells that `act.move_towards` would take it through, without its own. Where a monster stands on one, it would wait.
---
--- ```lua
--- local path = self:path_to(enemy)
--- ```
---@param target Entity|Cell # Where to.
---@param avoid? (Entity|Cell)[] # Cells, or entities' cells, to keep out of.
---@return Cell[]? # Nothing if it finds no way.
function Entity:path_to(target, avoid) end

--- For a player: whether `act.travel` knows a way to a cell.
---
--- ```lua
--- if player:can_travel_to(item) then return act.travel(item) end
--- ```
---@param target Entity|Cell # Where to.
---@return boolean
function Entity:can_travel_to(target) end

--- For a player: whether `act.explore` has anywhere to go.
---
--- ```lua
--- if player:can_explore() then return act.explore() end
--- ```
---@return boolean
function Entity:can_explore() end

--- Puts it on a cell at once, or on the nearest that is free, also out of a holder. It takes no time.
---
--- ```lua
--- self:move_to(self.location:random_cell() or self)
--- ```
---@param target Entity|Cell # A cell of its own level, or an entity on any.
---@return boolean # False if there was no room.
function Entity:move_to(target) end

--- Moves it to a level of a branch, once the present action is done.
---
--- ```lua
--- player:send_to("base:fortress", 3)
--- ```
---@param branch string # The branch. Id of: `branch`.
---@param depth? integer # Which of its levels; by default the first. From 1 to 9007199254740991.
function Entity:send_to(branch, depth) end

--- Stops the action that it is winding up.
---
--- ```lua
--- if event.amount > 10 then self:interrupt() end
--- ```
---@return boolean # False if it was winding up none.
function Entity:interrupt() end

--- Shows something flying from it to a place. It is only an animation.
---
--- ```lua
--- self:show_missile(enemy, "*", "#ff7a30")
--- ```
---@param target Entity|Cell # Where it lands.
---@param glyph? string # What flies. Default: `"*"`.
---@param colour? string # Its colour. Default: `"#e8dcc0"`.
function Entity:show_missile(target, glyph, colour) end

--- Takes health, after handlers of `damage` have had their say. A death follows once the present action is done.
---
--- ```lua
--- enemy:damage(4, { source = self, element = "fire" })
--- ```
---@param amount number # How much; a fraction is rounded. At least 0.
---@param harm? Harm # Where it comes from.
---@return integer # The health that was lost.
function Entity:damage(amount, harm) end

--- Gives health, up to `max_hp`.
---
--- ```lua
--- eater:heal(5)
--- ```
---@param amount number # How much; a fraction is rounded. At least 0.
---@return integer # The health that was gained.
function Entity:heal(amount) end

--- Kills it whatever its health, with all that follows a death.
---
--- ```lua
--- enemy:kill({ source = self, cause = "a curse" })
--- ```
---@param harm? Harm # Where it comes from.
function Entity:kill(harm) end

--- Takes it out of the world at once, with what it holds but for keys, which fall. There is no death and no corpse. One that is `dead` goes when its death has been handled.
---
--- ```lua
--- corpse:remove()
--- ```
function Entity:remove() end

--- Gives it a status. If it has that status already, the longer of the two remains.
---
--- ```lua
--- eater:add_status("base:resist_fire", 100)
--- ```
---@param status string # The status. Id of: `status`.
---@param turns? integer # How long; by default until it is removed. At least 1.
function Entity:add_status(status, turns) end

--- Ends a status.
---
--- ```lua
--- user:remove_status("base:poisoned")
--- ```
---@param status string # The status. Id of: `status`.
---@return boolean # False if it did not have it.
function Entity:remove_status(status) end

--- Whether it has a status.
---
--- ```lua
--- if self:has_status("base:poisoned") then return act.wait() end
--- ```
---@param status string # The status. Id of: `status`.
---@return boolean
function Entity:has_status(status) end

--- Its statuses, oldest first.
---
--- ```lua
--- for _, status in ipairs(player:statuses()) do print(status.def.name, status.turns) end
--- ```
---@return ActiveStatus[]
function Entity:statuses() end

--- What it holds, in the order that it got them.
---
--- ```lua
--- local corpse = player:contents({ kind = "corpse" })[1]
--- ```
---@param filter? Filter # Which ones; by default all.
---@return Entity[]
function Entity:contents(filter) end

--- Puts an entity inside it, from anywhere, or makes a new one there.
---
--- ```lua
--- player:give("base:gold", { count = 20 })
--- ```
---@param what Entity|Definition|string # An entity, or the definition or id of a new one.
---@param values? table # Fields that differ from the definition's, and `hp`, `count`, `asleep` or `was`. `false` clears a field.
---@return Entity? # The entity, or the stack that it joined.
function Entity:give(what, values) end

--- Logs a message for each player who sees it. `{the}` is "the Kobold" or "you", `{a}` "a Kobold", `{other}` the other party, and `{hits|hit}` the first word unless it is the reader. A capital in `{The}` gives one.
---
--- ```lua
--- self:narrate("{The} {bites|bite} {other}.", { other = enemy })
--- ```
---@param text string # The message.
---@param options? Narration # More about it.
function Entity:narrate(text, options) end

--- Its name for a list or a sentence: "a Kobold", "3 arrows" or "Grom".
---
--- ```lua
--- message("You find " .. item:a_name() .. ".")
--- ```
---@return string
function Entity:a_name() end

--- Makes two monsters enemies of each other whatever their factions, or ends that.
---
--- ```lua
--- self:feud(event.source)
--- ```
---@param other Entity # The other one.
---@param feuding? boolean # False makes peace. Default: `true`.
function Entity:feud(other, feuding) end

--- Makes a new group with it as the only member.
---
--- ```lua
--- local pack = self.group or self:form_group()
--- ```
---@return Group
function Entity:form_group() end

--- Moves it into a group.
---
--- ```lua
--- cub:join(pack)
--- ```
---@param group Group # The group.
function Entity:join(group) end

--- Takes it out of its group.
---
--- ```lua
--- self:leave_group()
--- ```
function Entity:leave_group() end

--- Stops a player's travel, or a command that repeats. It does nothing to anyone else.
---
--- ```lua
--- world.player:disturb()
--- ```
function Entity:disturb() end

--- Opens a screen for a player once their command is done, as if they had given a command that `opens` it.
---
--- ```lua
--- if defs.find("command", "town:shop") then world.player:show("town:shop") end
--- ```
---@param command string # The command. Its `run` is not called. Id of: `command`.
---@param answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # An answer to each of its prompts.
function Entity:show(command, answers) end

--- Ends a player's game as won.
---
--- ```lua
--- world.player:win()
--- ```
function Entity:win() end

--- Ends a player's game as lost.
---
--- ```lua
--- world.player:lose()
--- ```
function Entity:lose() end

--- Starts a dialogue for a player once the present action is done, or after the one that they are in.
---
--- ```lua
--- player:start_dialogue("hermit", self)
--- ```
---@param dialogue string # The dialogue. Id of: `dialogue`.
---@param speaker? Entity # Whom they talk to.
---@param node? string # Where to begin, in place of its `start`.
function Entity:start_dialogue(dialogue, speaker, node) end

--- Makes a noise where it is, which the other monsters in earshot hear once the present action is done.
---
--- ```lua
--- self:make_noise(8)
--- ```
---@param radius integer # The steps that it carries: round corners and through unlocked doors, but not through walls. From 0 to 10000.
---@param options? OwnNoise # More about it.
function Entity:make_noise(radius, options) end

--- Plays a sound where it is, for each player within the sound's range. A player on no level hears it alone.
---
--- ```lua
--- self:play_sound("base:hit")
--- ```
---@param sound string # The sound. An unknown one is only a warning.
function Entity:play_sound(sound) end

--- Starts a timer that ends with this entity.
---
--- ```lua
--- corpse:after(5, "burst")
--- ```
---@param turns integer # How long from now. From 1 to 2000000000.
---@param timer string|(fun(data: table, owner?: Entity): integer|nil) # A function, or the id of a timer.
---@param data? table # Passed to the function.
function Entity:after(turns, timer, data) end

--- Cancels its pending timers of a name or a function.
---
--- ```lua
--- corpse:cancel_timer("burst")
--- ```
---@param timer string|(fun()) # The function or the id that it was started with.
function Entity:cancel_timer(timer) end

--- Changes its own fields for good, with the operations of a patch. What flags, equipment and statuses do stays apart.
---
--- ```lua
--- player:change({ max_hp = { add = 5 }, speed = { multiply = 1.1 } })
--- ```
---@param changes table # Such as a definition's `modifies`.
function Entity:change(changes) end

--- Assigns a field, unless its definition, a flag, a status or a mod has set or cleared it.
---
--- ```lua
--- self:set_default("underline", "#f0604a")
--- ```
---@param field string # Its name.
---@param value any # The value.
function Entity:set_default(field, value) end

--- One level of the world. Its top left cell is 1, 1.
---@class Level
---@field name string # What the player calls it. Read-only.
---@field branch? string # The id of its branch; nil for a recipe's own level, or a scenario. Read-only.
---@field depth integer # Its number in its branch. Read-only.
---@field difficulty integer # The level of monster that belongs here. Read-only.
---@field width integer # In cells. Read-only.
---@field height integer # In cells. Read-only.
---@field data table # A saved table on this level, for the calling mod alone. Read-only.
local Level = {}

--- Makes an entity on a cell, or on the nearest that is free.
---
--- ```lua
--- corpse.location:spawn("base:skeleton", corpse, { asleep = false })
--- ```
---@param what string|Definition # A definition, or its id.
---@param cell Entity|Cell # The cell, or an entity on it.
---@param values? table # Fields that differ from the definition's, and `hp`, `count`, `asleep` or `was`. `false` clears a field.
---@return Entity? # Nothing if there was no room.
function Level:spawn(what, cell, values) end

--- The entities on it, oldest first.
---
--- ```lua
--- print(#level:entities({ kind = "monster" }))
--- ```
---@param filter? Filter # Which ones; by default all.
---@return Entity[]
function Level:entities(filter) end

--- The monster on a cell, then what lies there, newest first.
---
--- ```lua
--- local victim = level:entities_at({ x = 4, y = 7 }, { kind = "monster" })[1]
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param filter? Filter # Which ones; by default all.
---@return Entity[]
function Level:entities_at(cell, filter) end

--- The terrain of a cell.
---
--- ```lua
--- local terrain = level:terrain_at(self)
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@return Definition? # Nothing outside the level.
function Level:terrain_at(cell) end

--- Changes a cell, which loses its lock and its secret.
---
--- ```lua
--- level:set_terrain({ x = 4, y = 7 }, "base:floor")
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param terrain string # What it becomes. Id of: `terrain`.
function Level:set_terrain(cell, terrain) end

--- Whether a monster could step onto a cell: it is no wall or closed door, and none stands there.
---
--- ```lua
--- if level:is_free(cell) then self:move_to(cell) end
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@return boolean
function Level:is_free(cell) end

--- Whether a cell's terrain, a mark or a layer on it is `dangerous`.
---
--- ```lua
--- if level:is_dangerous(self) then return act.wander() end
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@return boolean
function Level:is_dangerous(cell) end

--- The cells within some steps of a place, walls too, nearest first.
---
--- ```lua
--- for _, cell in ipairs(level:cells_near(enemy, 1)) do level:mark(cell, "doom", { turns = 2 }) end
--- ```
---@param centre Entity|Cell # The middle one.
---@param within integer # How many steps. From 0 to 50.
---@return Cell[]
function Level:cells_near(centre, within) end

--- The cells that a missile crosses, without the first, up to the last or to what is solid.
---
--- ```lua
--- local flight = level:line(self, enemy)
--- ```
---@param from Entity|Cell # Where it starts.
---@param to Entity|Cell # Where it is aimed.
---@return Cell[]
function Level:line(from, to) end

--- A free cell, at random.
---
--- ```lua
--- local cell = level:random_cell({ from = self, max_steps = 6 })
--- ```
---@param walk? Walk # Only a safe cell that can be walked to.
---@return Cell? # Nothing if none is free.
function Level:random_cell(walk) end

--- Its ways to other levels.
---
--- ```lua
--- for _, exit in ipairs(level:exits()) do print(exit.role, exit.cell.x, exit.cell.y) end
--- ```
---@return Exit[]
function Level:exits() end

--- Makes a cell a one-way side exit, in place of any exit there. Give it a look with `set_terrain`.
---
--- ```lua
--- level:add_exit({ x = 4, y = 7 }, "base:fortress", 2)
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param branch string # Where it leads. Id of: `branch`.
---@param depth? integer # Which of its levels; by default the first. From 1 to 9007199254740991.
function Level:add_exit(cell, branch, depth) end

--- Where the exit on a cell leads. It makes that level if need be, but not from a panel or a prompt.
---
--- ```lua
--- local below, landing = level:beyond(exit.cell)
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@return Level? # Nothing if there is no exit or no level.
---@return Cell? # Where one arrives.
function Level:beyond(cell) end

--- The cells that a vault or a layout has named with `anchor`: vault by vault, and the numbered ones in order.
---
--- ```lua
--- for _, cell in ipairs(level:anchors("patrol", self)) do print(cell.x, cell.y) end
--- ```
---@param name string # The name.
---@param from? Entity|Cell # Gives only a round of those in the vault of the nearest one, from there: by their numbers, or else each time to the next nearest.
---@return Cell[]
function Level:anchors(name, from) end

--- The terrain that a cell hides, such as a door or a trap.
---
--- ```lua
--- if level:secret_at(cell) then level:reveal(cell) end
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@return Definition? # Nothing if it hides none.
function Level:secret_at(cell) end

--- The cells within some steps of a place that hide a terrain.
---
--- ```lua
--- for _, cell in ipairs(level:secrets_near(player, 2)) do level:reveal(cell) end
--- ```
---@param centre Entity|Cell # The middle one.
---@param within integer # How many steps. At least 0.
---@return Cell[]
function Level:secrets_near(centre, within) end

--- Turns a cell into the terrain that it hides. A lock stays.
---
--- ```lua
--- level:reveal(cell)
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@return boolean # False if it hid none.
function Level:reveal(cell) end

--- Hides a door behind a wall, or a trap under the floor, until `reveal` or a player's step onto the trap. A lock stays.
---
--- ```lua
--- level:hide({ x = 4, y = 7 }, "base:door")
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param terrain? string # What to hide there; by default what the cell is now. An open door closes. Id of: `terrain`.
---@param disguise? string # What it looks like; by default the plain wall or floor around it. Id of: `terrain`.
---@return boolean # False on an exit, if something is in the doorway, or if no plain wall or floor is near.
function Level:hide(cell, terrain, disguise) end

--- The name of the lock on a door.
---
--- ```lua
--- if level:lock_at(cell) == "jail" then message("The mayor has the key.") end
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@return string? # Nothing if it is not locked.
function Level:lock_at(cell) end

--- Locks or unlocks a closed door. Whoever holds an item whose `unlocks` is the lock's name can open it.
---
--- ```lua
--- level:set_lock(cell, "jail")
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param lock? string # The lock's name; nothing unlocks.
function Level:set_lock(cell, lock) end

--- The direction of a one-way cell, or of a door that opens from one side. Nobody steps onto it against that.
---
--- ```lua
--- if level:one_way_at(cell) == "east" then message("A draught blows east.") end
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@return "north"|"east"|"south"|"west"? # Nothing for any other cell.
function Level:one_way_at(cell) end

--- Makes a cell one-way, or an ordinary one again. Nothing checks that a way back is left.
---
--- ```lua
--- level:set_one_way(cell, "east")
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param towards? "north"|"east"|"south"|"west" # Where it leads; nothing for both ways.
function Level:set_one_way(cell, towards) end

--- Makes a noise on a cell, which the monsters in earshot hear once the present action is done.
---
--- ```lua
--- level:make_noise({ x = 4, y = 7 }, 8, { label = "a pebble" })
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param radius integer # The steps that it carries: round corners and through unlocked doors, but not through walls. From 0 to 10000.
---@param options? Noise # More about it.
function Level:make_noise(cell, radius, options) end

--- Puts a mark on a cell.
---
--- ```lua
--- level:mark(enemy, "doom", { turns = 2, owner = self })
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param mark string # The mark. Id of: `mark`.
---@param options? MarkOptions # When it ends.
function Level:mark(cell, mark, options) end

--- Removes the marks of one name: all, or only those on a cell or of an owner.
---
--- ```lua
--- level:unmark("doom", { owner = self })
--- ```
---@param mark string # The mark. Id of: `mark`.
---@param filter? MarkFilter # Which ones; by default all.
function Level:unmark(mark, filter) end

--- The cells that have a mark, in the order that they got it.
---
--- ```lua
--- for _, cell in ipairs(level:marked("doom", { owner = self })) do print(cell.x, cell.y) end
--- ```
---@param mark string # The mark. Id of: `mark`.
---@param filter? MarkFilter # Which ones; by default all.
---@return Cell[]
function Level:marked(mark, filter) end

--- How much of a layer is on a cell.
---
--- ```lua
--- if level:layer_at(self, "smoke") > 0.5 then return act.wander() end
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param layer string # The layer. Id of: `layer`.
---@return number
function Level:layer_at(cell, layer) end

--- Sets how much of a layer is on a cell.
---
--- ```lua
--- level:set_layer(cell, "smoke", 0)
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param layer string # The layer. Id of: `layer`.
---@param amount number # How much. At least 0.
function Level:set_layer(cell, layer, amount) end

--- Adds to a layer on a cell, from where it spreads.
---
--- ```lua
--- corpse.location:add_to_layer(corpse, "smoke", 8)
--- ```
---@param cell Entity|Cell # The cell, or an entity on it.
---@param layer string # The layer. Id of: `layer`.
---@param amount number # How much; less than 0 takes away.
function Level:add_to_layer(cell, layer, amount) end

--- Plays a sound at a cell, for each player within the sound's range.
---
--- ```lua
--- level:play_sound({ x = 3, y = 2 }, "base:door")
--- ```
---@param cell Entity|Cell # Where.
---@param sound string # The sound. An unknown one is only a warning.
function Level:play_sound(cell, sound) end

--- The game that is being played.
---@class World
---@field turn integer # The turns that have passed. Read-only.
---@field seed string # The game's seed. Read-only.
---@field clock "speed"|"slow_tick"|"fast_tick"|"real_time"|"continuous"|"simultaneous"|"simultaneous_timeout"|"sequential"|"sequential_interrupts"|"accumulated" # The clock that the game runs on. Read-only.
---@field choices table<string, string> # The id of the option taken for each of the game's `choices`. Read-only.
---@field player Entity # The first player. Read-only.
---@field players Entity[] # Every player. Read-only.
---@field rng Rng # The calling mod's saved stream, which `math.random` draws from too. Read-only.
local World = {}

--- Makes an entity that is on no level. If it has behaviours and is awake, it thinks every turn.
---
--- ```lua
--- local weather = world:spawn("storm")
--- ```
---@param what string|Definition # A definition, or its id.
---@param values? table # Fields that differ from the definition's, and `hp`, `count`, `asleep` or `was`. `false` clears a field.
---@return Entity
function World:spawn(what, values) end

--- The entities of all levels, in holders or nowhere, oldest first.
---
--- ```lua
--- local keys = world:entities({ def = "base:key" })
--- ```
---@param filter? Filter # Which ones; by default all.
---@return Entity[]
function World:entities(filter) end

--- Entities that act together and share data. It lasts while it has a member.
---@class Group
---@field valid boolean # False once its last member has gone. Read-only.
---@field data table # A saved table on this group, for the calling mod alone. Read-only.
local Group = {}

--- Its members, in the order that they joined.
---
--- ```lua
--- local leader = pack:members()[1]
--- ```
---@return Entity[]
function Group:members() end

--- What a handler gets: the fields of its event. Assigning one changes it for the handlers and the engine that follow.
---@class EventBase
---@field event_name string # Which event it is. Read-only.
local EventBase = {}

--- Keeps a cancellable event from happening. Handlers of lower priority do not run.
---
--- ```lua
--- event:cancel()
--- ```
function EventBase:cancel() end

--- What a handler gets: the fields of its event. Assigning one changes it for the handlers and the engine that follow.
---@class Event: EventBase
---@field joined boolean # The game is under way, and only the mods that are new to it hear this.
---@field turn integer # Its number.
---@field amount any # Its type depends on the kind.
---@field player? Entity # On a clock where each ticks alone, the player whose things move on.
---@field scope "all"|"player"|"unowned" # What moves on: everything, the player's, or nobody's.
---@field whole boolean # A whole tick ends here. Do now what cannot be done in part.
---@field entity Entity # Whom it happened to.
---@field branch? string # Where the exit leads; absent within a recipe's own chain. Id of: `branch`.
---@field depth integer # The level of that branch.
---@field refusal? string # Set this to bar the way, and to say why.
---@field level Level # Where it is now.
---@field first boolean # The level was made for this arrival.
---@field dx integer # Its step across.
---@field dy integer # Its step down.
---@field cell Cell # Where to.
---@field other? Entity # The monster in the way; absent for a solid cell.
---@field time number # The turns that it takes if it is cancelled: 0, unless you change it. From 0 to 100.
---@field source? Entity # Who made it.
---@field label? string # What sort of noise it was.
---@field radius integer # The steps that it carries.
---@field steps integer # The steps that it took to get here.
---@field attacker Entity # Who strikes.
---@field target Entity # Who is struck.
---@field damage any # Its type depends on the kind.
---@field element? string # What sort of damage it is, in the game's own words, such as "fire".
---@field cause? string # What did it, for messages, such as "a dart trap".
---@field victim Entity # Who died.
---@field killer? Entity # Who is to blame.
---@field overkill integer # The damage beyond what it took.
---@field corpse any # Its type depends on the kind.
---@field actor Entity # Who did it.
---@field container? Entity # Absent for a door.
---@field lock? string # The lock that a key opened.
---@field item Entity # The item or corpse.
---@field count integer # How many joined the stack.
---@field quest string # Which one. Id of: `quest`.
---@field stage string # The stage that it is at.
---@field status "active"|"done"|"failed" # How it stands.
---@field hater Entity
---@field hated Entity
---@field method string # "hit" or "shoot".

--- A choice made with `act`. Nothing happens until it is returned. One that is refused passes, and costs no time.
---@class Action
---@field name string # Such as "move". Read-only.
local Action = {}

--- A resolved definition, with every field of its kind. It is read-only, and can be kept in saved state.
---@class Definition
---@field id string # `mod:name`. Read-only.
---@field kind string # Such as "monster". Read-only.
---@field mod string # The mod that defined it. Read-only.
---@field valid boolean # False for one from a save whose mod is not loaded. Read-only.
---@field name string # What the player calls one.
---@field plural? string # What the player calls several. By default, and after a change of `name`, the English plural of that.
---@field proper_name boolean # The name takes no "the" or "a". Default: `false`.
---@field description string # What the player reads about it. Default: `""`.
---@field glyph string # The character that shows it.
---@field colour string # The colour of the glyph. Default: `"#d8cdb8"`.
---@field icon? "anvil"|"apple"|"axe"|"bird"|"bone"|"book_open"|"bot"|"bow_arrow"|"bug"|"cat"|"chevrons_down"|"chevrons_up"|"circle_dot"|"coins"|"cross"|"crown"|"dog"|"door_open"|"droplet"|"drumstick"|"egg"|"eye"|"fish"|"flame"|"flask_round"|"gem"|"ghost"|"hammer"|"hard_hat"|"key_round"|"leaf"|"mountain"|"origami"|"package"|"paw_print"|"rat"|"scroll"|"shell"|"shield"|"shirt"|"skull"|"snail"|"snowflake"|"sparkles"|"sprout"|"squirrel"|"sword"|"swords"|"tornado"|"tree_deciduous"|"tree_pine"|"triangle_alert"|"turtle"|"user"|"venetian_mask"|"wand"|"waves"|"wind"|"worm"|"zap" # Drawn in its colour in place of the glyph, while tiles are shown.
---@field tile? string|Tile # A PNG of this mod, such as "tiles/wolf.png", or a cell of a sheet. It replaces the icon.
---@field underline? string # The colour of a mark under its glyph.
---@field note? string # What that mark means, such as "unique". It is shown with its name.
---@field tags string[] # Free words that queries and styles can ask for. Default: `{}`.
---@field flags string[] # Its traits. Id of: `flag`. Default: `{}`.
---@field level any # Its type depends on the kind.
---@field frequency number # Its weight in random picks; 0 is never. From 0 to 1000000. Default: `1`.
---@field branches string[] # The only branches where it is picked; empty is all. Id of: `branch`. Default: `{}`.
---@field max_hp integer # Its health when unhurt. At least 1. Default: `10`.
---@field speed integer # 10 is one action a turn, and 20 is two. From 1 to 200. Default: `10`.
---@field melee_damage string # What its melee attack deals, unless a handler of `attack` says otherwise. Dice, such as `"2d6+1"`. Default: `"1"`.
---@field sight integer # How many cells far it sees. From 0 to 100. Default: `8`.
---@field feels integer # A player feels the monsters within this many steps, unseen. From 0 to 100. Default: `0`.
---@field felt_glyph string # The character that shows it when it is felt. Default: `"?"`.
---@field light? number # How far a player's light is drawn. It does not change sight. From 0 to 100.
---@field flicker number # How much a player's light wavers. From 0 to 1. Default: `0`.
---@field faction integer # Faction 0, the players', is the enemy of every other. At least 0. Default: `1`.
---@field peaceful boolean # Its faction makes it nobody's enemy; a feud still does. Default: `false`.
---@field starts_asleep boolean # It spawns asleep, and costs no time until it is woken. Default: `false`.
---@field held boolean # It loses its turns. Default: `false`.
---@field stationary boolean # It never walks. Default: `false`.
---@field opens_doors boolean # It opens doors by walking into them. Default: `false`.
---@field passes_walls boolean # It walks through every cell but the level's edge. Default: `false`.
---@field invisible boolean # Only those with `sees_invisible` see it. Default: `false`.
---@field sees_invisible boolean # It sees the invisible. Default: `false`.
---@field behaviours table[] # Its mind: each is asked in turn until one acts. Id of: `behaviour`, alone or in a table with its params. Default: `{}`.
---@field corpse? string # What it leaves when it dies. Id of: `corpse`.
---@field corpse_effects table[] # What its corpse does. Id of: `corpse_effect`, alone or in a table with its params. Default: `{}`.
---@field dialogue? string # What it says when a player who is not its enemy walks into it. Id of: `dialogue`.
---@field on_bump any # Its type depends on the kind.
---@field number? integer # Its number in the edit file that it came from.
---@field rarity "common"|"standard"|"rare" # Scales its frequency. Default: `"standard"`.
---@field ecology? string # Where it lives. Id of: `ecology`.
---@field type string # What sort of creature it is, in lower case, such as "undead". Default: `""`.
---@field sentient? boolean # It has words, and a champion's death routs it. By default, by its type.
---@field bodiless boolean # It leaves an essence in place of a corpse. Default: `false`.
---@field unique boolean # There is only one, and others take heart from it. Default: `false`.
---@field uniqable boolean # Whether one may be promoted to a named unique. Default: `false`.
---@field experience? integer # What killing it is worth. By default, by its level. At least 0.
---@field classes string[] # The classes that it may have. Id of: `class`. Default: `{}`.
---@field class_bonus integer # The levels that a class adds. From 0 to 20. Default: `1`.
---@field armour integer # The percent of damage that it absorbs. From 0 to 100. Default: `0`.
---@field evasion integer # What an attacker's d20 and bonuses must reach. Default: `8`.
---@field accuracy integer # Added to its d20, as is half its level. Default: `0`.
---@field damage_bonus integer # Added to its blows, as is half its level. Default: `0`.
---@field blows ({ method: "hit"|"shoot", effect: string, dice: string, verb?: string })[] # Its attacks, one at a time. Without one that hits, it deals `melee_damage`. Default: `{}`.
---@field melee_effect string # The effect of `melee_damage`. Id of: `blow_effect`. Default: `"base:HURT"`.
---@field missile string # The name of what it shoots, such as "arrow". Default: `"shot"`.
---@field spells string[] # What it can cast. Id of: `spell`. Default: `{}`.
---@field spell_frequency integer # It thinks of a spell on one go in this many. At least 1. Default: `4`.
---@field max_mana integer # What a player's spells draw on. At least 0. Default: `0`.
---@field spell_power integer # Added to its level for the strength of its spells. Default: `0`.
---@field alertness integer # 0 starts awake; 255 sleeps deepest. From 0 to 255. Default: `0`.
---@field stealth integer # The percent by which sleepers are slower to notice it. From 0 to 100. Default: `0`.
---@field afraid boolean # It runs from every enemy, hurt or not. Default: `false`.
---@field picks_up boolean # It picks up what it happens to stand on. Default: `false`.
---@field follows_stairs boolean # It can follow a player to another level. Default: `true`.
---@field escorts string[] # Whom it brings or summons. By default, lesser ones of its ecology. Id of: `monster`. Default: `{}`.
---@field hates integer[] # The factions that it picks fights with. At least 1. Default: `{}`.
---@field idle_actions ({ frequency: integer, text: string })[] # What it is seen to do. Default: `{}`.
---@field speech ({ frequency: integer, text: string })[] # What it is heard to say. Default: `{}`.
---@field params any # Its type depends on the kind.
---@field needs_flag? string # A monster without this flag skips the behaviour. Id of: `flag`.
---@field needs_field? string # So does one in which this field is nil, false or an empty list. "blows.method" looks in each of a list of records.
---@field needs_value? string # With this, `needs_field` must be this value, or hold it.
---@field needs_hurt boolean # It is not asked at full health. Default: `false`.
---@field needs_in_sight? Sighting # It is asked only while the monster sees such an entity.
---@field one_in? integer|string # It is asked on one go in this many, by chance. Text names a field as `needs_field` does; each number there is one chance.
---@field think? fun(self: Entity, params: table, memory: table): Action|nil # Returns an action, or nothing to let the next behaviour decide.
---@field script any # Its type depends on the kind.
---@field on_wake? fun(self: Entity, params: table, memory: table, event: Event) # Runs when the monster has woken, with the `wake` event.
---@field on_noise? fun(self: Entity, params: table, memory: table, event: Event) # Runs when the monster has heard a noise, with the `hear` event; also while it sleeps.
---@field on_hurt? fun(self: Entity, params: table, memory: table, event: Event) # Runs when the monster has lost health and lives, with the `hurt` event.
---@field on_hit any # Its type depends on the kind.
---@field on_kill? fun(self: Entity, params: table, memory: table, event: Event) # Runs when the monster has killed, with the `death` event.
---@field on_death? fun(self: Entity, params: table, memory: table, event: Event) # Runs when the monster dies, with the `death` event.
---@field portable boolean # It can be picked up. Default: `true`.
---@field stacks boolean # Like ones with no `data` merge in a holder, and `count` says how many. Default: `false`.
---@field lock? string # The name of the lock that keeps its contents in.
---@field unlocks? string # The name of the lock that it opens.
---@field modifies? MonsterPatch # What it changes in its holder while it is `equipped`.
---@field decays_after? integer # The turns that it lasts, carried or not; by default for ever. At least 1.
---@field on_create? fun(corpse: Entity, params: table) # Runs when the corpse has appeared.
---@field on_carry? fun(corpse: Entity, carrier: Entity, params: table) # Runs each turn while the corpse is carried.
---@field on_eat? fun(corpse: Entity, eater: Entity, params: table) # Runs when the corpse is eaten, before it is gone.
---@field on_decay? fun(corpse: Entity, params: table) # Runs when its time is up, before it is gone.
---@field time number # The turns that it takes at normal speed. From 0 to 100. Default: `1`.
---@field wind_up number # The turns before it lands, in which it can be interrupted. It also waits until its targets have had as many moves. From 0 to 100. Default: `0`.
---@field check? fun(actor: Entity, params: table): string|nil # Says why it cannot be done now. A refusal costs no time.
---@field on_wind_up? fun(actor: Entity, params: table) # Runs when the wind-up begins: the place to mark cells and warn. Its marks stay until it lands.
---@field on_turn any # Its type depends on the kind.
---@field on_interrupt? fun(actor: Entity, params: table) # Runs in place of `perform` after `entity:interrupt()`.
---@field perform fun(actor: Entity, params: table) # Does it.
---@field consumed boolean # Using it uses one up. Default: `true`.
---@field on_use? fun(item: Entity, user: Entity): string|nil # Runs for `act.use`.
---@field grade integer # 1 common, 2 uncommon, 3 superb, 4 epic, 5 artefact. From 1 to 5. Default: `1`.
---@field price? integer # In gold. By default, by its level and grade. At least 0.
---@field trapped boolean # Opening it springs a needle. Default: `false`.
---@field slot? string # Where it is worn. A slot holds one item.
---@field on_start? fun(entity: Entity) # Runs when an entity has gained it.
---@field on_end? fun(entity: Entity) # Runs when it has ended.
---@field harmful boolean # It is an ailment, which cures end. Default: `false`.
---@field background? string # The colour behind the glyph.
---@field solid boolean # Nothing walks through it. Default: `false`.
---@field opaque boolean # Nothing sees through it. Default: `false`.
---@field dangerous boolean # Travel and careful paths go round it. Default: `false`.
---@field opens_to? string # Makes a solid terrain a door, which turns into this when opened. Id of: `terrain`.
---@field closes_to? string # Makes it an open door, which turns into this when closed. Id of: `terrain`.
---@field on_enter? fun(entity: Entity) # Runs when an entity has moved onto the cell.
---@field spread number # The share that flows to neighbouring cells each turn. From 0 to 1. Default: `0`.
---@field decay number # The share that vanishes each turn. From 0 to 1. Default: `0`.
---@field floor number # Less than this counts as none. At least 0. Default: `0.05`.
---@field file string # A PNG of this mod, such as "tiles/sheet.png".
---@field size integer # The side of a cell, in pixels. From 1 to 512. Default: `16`.
---@field width? integer # The width of a cell, in place of `size`. From 1 to 512.
---@field height? integer # The height of a cell, in place of `size`. From 1 to 512.
---@field margin integer # The pixels before the first column, and above the first row. From 0 to 512. Default: `0`.
---@field spacing integer # The pixels between cells. From 0 to 512. Default: `0`.
---@field turns_tiles_on boolean # A player who has not chosen glyphs or tiles sees tiles. Default: `true`.
---@field wave "sine"|"triangle"|"square"|"saw"|"noise" # The tone, from the softest to the harshest. Default: `"triangle"`.
---@field attack number # The seconds in which it swells. From 0 to 2. Default: `0`.
---@field sustain number # The seconds for which it then holds. From 0 to 2. Default: `0.05`.
---@field release number # The seconds in which it then dies away. From 0 to 3. Default: `0.15`.
---@field slide number # The semitones by which the pitch glides, from start to end. From -48 to 48. Default: `0`.
---@field notes integer # Notes in a row. The last starts as the release does. From 1 to 8. Default: `1`.
---@field jump number # The semitones from each of those notes to the next. From -24 to 24. Default: `5`.
---@field vibrato number # The semitones by which the pitch wavers. From 0 to 12. Default: `0`.
---@field vibrato_rate number # How many times a second it wavers. From 1 to 60. Default: `8`.
---@field noise number # The share of hiss in the tone. From 0 to 1. Default: `0`.
---@field muffle number # How much of the treble is taken out. From 0 to 1. Default: `0`.
---@field echo number # The seconds between its echoes, or 0 for none. From 0 to 0.5. Default: `0`.
---@field volume number # How loud it is on its own cell. From 0 to 2. Default: `1`.
---@field range integer # The steps at which it has faded to nothing. From 1 to 200. Default: `12`.
---@field pitch_variation number # Each playing is up to this many semitones higher or lower. From 0 to 12. Default: `0`.
---@field title? string # Its heading, in place of the speaker's name.
---@field start any # Its type depends on the kind.
---@field nodes table<string, DialogueNode> # Its nodes, by name. Default: `{}`.
---@field choices any # Its type depends on the kind.
---@field stages QuestStage[] # In order. A quest can skip some, but never goes back.
---@field run any # Its type depends on the kind.
---@field doc string # One line that says when it happens. Default: `""`.
---@field cancellable boolean # Its handlers run at once, and can cancel what was about to happen. Default: `false`.
---@field fields any # Its type depends on the kind.
---@field label string # How the list of keys names it.
---@field keys string[] # Its keys, such as "g", ">", "Enter" or "Space". Default: `{}`.
---@field hidden boolean # It is left out of the list of keys, as for one that only buttons give. Default: `false`.
---@field repeats boolean # It is given again until it is refused, danger shows or a key is pressed. Default: `false`.
---@field interrupt boolean # On the clock `sequential_interrupts`, players who wait can give it too. Default: `false`.
---@field built_in? "north_west"|"north"|"north_east"|"west"|"east"|"south_west"|"south"|"south_east"|"look"|"target"|"map"|"log"|"help"|"save_and_quit"|"confirm"|"cancel"|"next"|"here" # A function of the front end, whose default keys `keys` replaces.
---@field opens? string # A `screen` panel to open, which gets the answers too. Id of: `panel`.
---@field prompts Prompt[] # Asked in order. A direction is `{ dx, dy }`, a cell `{ x, y }`, and a target the monster seen there or else the cell. Default: `{}`.
---@field order integer # Lower comes first. Default: `0`.
---@field place "side"|"main"|"screen"|"examine"|"ending"|"start" # Beside the map, in place of it for a player on no level, opened by a command, shown while looking, after the game, or once before it. Default: `"side"`.
---@field draw fun(player: Entity, first?: any, second?: any): nil|(string|TextWidget|HeadingWidget|BarWidget|ListWidget|TableWidget|ButtonWidget|ChartWidget|PlotWidget|MapWidget|TreeWidget|GroupWidget)[] # Returns its widgets. A string is a line of text. A `screen` gets its command's answers, and `examine` the entity looked at, or else the cell, and then the cell.
---@field saves "free"|"suspend" # With `suspend`, a character has one moving save, and no way back. Default: `"free"`.
---@field player string # What each player is. Id of: `monster`.
---@field players integer # How many players there usually are. From 1 to 16. Default: `1`.
---@field min_players? integer # The fewest that a new game can have; by default `players`. From 1 to 16.
---@field max_players? integer # The most that a new game can have; by default `players`. From 1 to 16.
---@field computers integer # How many of the players are usually computers: the last. From 0 to 15. Default: `0`.
---@field start_depth? integer # The level of `start` on which they begin; by default its first. From 1 to 9007199254740991.
---@field clock "speed"|"slow_tick"|"fast_tick"|"real_time"|"continuous"|"simultaneous"|"simultaneous_timeout"|"sequential"|"sequential_interrupts"|"accumulated" # How time passes. With `speed`, each entity acts at its own pace. Default: `"speed"`.
---@field clocks ("speed"|"slow_tick"|"fast_tick"|"real_time"|"continuous"|"simultaneous"|"simultaneous_timeout"|"sequential"|"sequential_interrupts"|"accumulated")[] # Other clocks that a player can pick for a new game. Default: `{}`.
---@field interval? number # The seconds between two ticks of `clock`, in place of its usual. From 0.05 to 604800.
---@field catch_up integer # The most ticks that are played for an absence. From 1 to 10000. Default: `100`.
---@field turn_cap integer # The most accumulated turns that a player can hold. From 1 to 10000. Default: `20`.
---@field tick? fun(amount: number, player?: Entity, scope: "all"|"player"|"unowned", whole: boolean) # Moves the game on, whenever the clock says.
---@field move? fun(player: Entity, dx: integer, dy: integer): Action|nil # Chooses what a direction key or a step of travel does; by default `act.move`.
---@field bot? fun(player: Entity, memory: table): Action|nil # Plays for computers, and for people in previews and `tallow run`. Passing ends the turn. Without it, the player's `behaviours` do.
---@field outfit? fun(player: Entity, level: integer, gear: Entity[]) # Readies a new player for the arena: brings them to `level`, and puts on the `gear` that they have been given.
---@field scenario_legend table<string, string> # The terrain that each character means in a `scenario`. Without it, `#`, `.`, `+`, `<` and `>` come from the game's styles. Id of: `terrain`. Default: `{}`.
---@field defaults? GameDefaults # A game on a map gets each of these unless it seems to have its own. `true` keeps one, and `false` refuses it.
---@field renames table<string, table<string, string>> # For each kind, old ids and their new ones. Write another mod's in full. Default: `{}`.
---@field xsize? integer # The width of the level when the recipe gives none. From 10 to 1000.
---@field ysize? integer # The height of the level when the recipe gives none. From 10 to 1000.
---@field symmetry integer # When the recipe gives none: 0 picks one, 1 none, 2 left-right, 3 top-bottom, 4 both. From 0 to 4. Default: `1`.
---@field min_size integer # The shortest side that it can draw on. To leave it that much, expand2x and then symmetry are dropped. From 3 to 1000. Default: `10`.
---@field random_pick boolean # A recipe that names no layout may get this one. Default: `false`.
---@field generate fun(grid: Grid, params: table, rng: Rng) # Draws on the grid, which starts as solid wall.
---@field layoutstyle? string # The layout that draws the level. Unset: a random one.
---@field expand2x? boolean # Builds small and spreads out, so that corridors are 3 wide and thin walls stay thin.
---@field layoutoptions1? integer # A sum of options, for a layout that has this param. From 0 to 511.
---@field layoutoptions2? integer # A second option, such as the rings of an onion. From 0 to 1000.
---@field maze_type? integer # 0 mostly open, 1 sparse, 2 braided, 3 closed. Unset: random. From 0 to 3.
---@field cave_type? integer # 0 rough, 1 curving corridors, 2 chambers, 3 wide halls. Unset: random. From 0 to 3.
---@field floorstyle? string # The style that gives the floor. Unset: a random one.
---@field wallstyle? string # The style that gives the walls; none leaves out inner walls and doors. Unset: a random one.
---@field doorstyle? string # The style that gives each door; none leaves doorways open. Unset: a random one.
---@field monsterstyle? string # The style that gives each monster, or none. Unset: a random one.
---@field treasurestyle? string # The style that gives each treasure, or none. Unset: the game's own.
---@field decorstyle? string # The style that gives each piece of decor, or none. Unset: a random one.
---@field exitstyle? string # The style that gives each exit, or none. Unset: a random one.
---@field multiple_floors? boolean # Draws a floor for each room, and not one for the level.
---@field treasureoptions? integer # A sum of 1 concentrated, 2 hidden doors, 4 locked chest, 8 locked doors, 16 trapped, 32 half, 64 twice. 0 is random. From 0 to 127.
---@field vaults? integer # How many vaults to try to fit in. Unset: none, or 1 if vault_tags asks for some. From 0 to 100.
---@field vault_tags? string|string[] # Its vaults have any of these tags, and none of those with a - in front. Unset: any vault.
---@field difficulty? integer # Fixes the difficulty. 0: the level's number times difficulty_increase. From 0 to 10000.
---@field difficulty_increase? number # Difficulty for each level. Unset: 1. From 0 to 100.
---@field darkness? integer # How many cells shorter sight is. From 0 to 5.
---@field outdoor? boolean # The level is fully lit.
---@field dungeon_name? string # The name that the player sees.
---@field dungeon_level? integer # The number of the first level. Unset: 1. From 0 to 10000.
---@field dungeon_depth? integer # A level whose number is below this leads to a further one. From 0 to 10000.
---@field orientation? integer # How exits look: 1 descending, 2 ascending, 3 to 6 level. 0 is random. From 0 to 6.
---@field final_map? string # The drawn map that the last level leads to.
---@field exit_on_final_map? boolean # Whether the final map gets a way back when it draws none. Unset: yes.
---@field fixed_map? string # A drawn map that stands in for the layout.
---@field random_seed? string # Fixes the levels, unless a seed is asked for.
---@field seed_name? string # Seeds its levels in place of its id, so that a copy has the same ones. It is not inherited.
---@field goals table<string, string|number|boolean|GoalRange> # What a level must measure, such as `{ route_length = "80-140" }`. It is made again until it does. Default: `{}`.
---@field rows string[] # The drawing: # wall, . floor, D door, < entry, > exit, and space for nothing.
---@field legend table<string, string|Spec> # What each further character stands for. Default: `{}`.
---@field weight number # Its share among the vaults that fit. 0 is never, as for a whole map. At least 0. Default: `1`.
---@field min_depth integer # The number of the first level that it may appear on. At least 0. Default: `0`.
---@field max_depth? integer # The number of the last level that it may appear on. At least 0.
---@field rotate boolean # It may be turned. A whole map never is. Default: `true`.
---@field mirror boolean # It may be mirrored. A whole map never is. Default: `true`.
---@field once boolean|string # At most one in a game. With a name: at most one of all the vaults that give that name. Default: `false`.
---@field vary string[] # Lines that change the drawing each time that it is placed, such as "substitute ? with . or #" and "shuffle a b". Default: `{}`.
---@field connect boolean # Digs a way to each part of it that is closed off, or fills that if it is small and holds no treasure. Default: `false`.
---@field recipes string[] # Its levels, in order. Each recipe gives its whole chain. Id of: `recipe`.
---@field entrance? Entrance # Where a side exit leads into this branch.
---@field boss? string # Killing it in this branch wins the seal. Id of: `monster`.
---@field seal string # The name of what its boss yields. Default: `"seal"`.
---@field ends_game boolean # Killing its boss wins the game. Default: `false`.
---@field opened_by string[] # It is shut until the seal of any one of these is won. Id of: `branch`. Default: `{}`.
---@field density number # The share of the floor that it covers. From 0 to 1. Default: `0.03`.
---@field up (string|{ id: string, weight: number })[] # Exits that lead up.
---@field down (string|{ id: string, weight: number })[] # Exits that lead down.
---@field queries (table<string, string|number|boolean|(string|number|boolean)[]>)[] # Whatever matches one of these joins the style. Each gives fields, with a value or a list of values to accept. `false` accepts an unset field. Default: `{}`.
---@field strays number # How likely any other monster is, where a member counts 1. From 0 to 1. Default: `0`.
---@field fallback? string # The style to use while this one is empty. Unset: every monster. Id of: `monster_style`.
---@field key? string # The item that opens a lock. Without it, treasure is never locked. Id of: `item`.
---@field chest? string # The item that holds treasure. Without it, treasure lies on the floor. Id of: `item`.
---@field trapped_chest table<string, any> # The fields that make a chest a trapped one. Default: `{}`.
---@field traps (string|{ id: string, weight: number })[] # Terrains to hide in the floor near trapped treasure. Default: `{}`.
---@field treasure? string # The treasure of a recipe that names no style. Id of: `treasure_style`.
---@field hidden_doors boolean # Treasure may be behind a hidden door by chance. It is off in a plain dungeon, which has no way to search. Default: `true`.
---@field piles table<string, integer> # For items with a tag, the most in one pile at difficulty 1. At least 1. Default: `{}`.
---@field cells_per_monster number # A level gets one monster for this many open cells. At least 1. Default: `70`.
---@field cells_per_treasure number # A level gets one treasure for this many open cells. At least 1. Default: `110`.
---@field share boolean # It is 0 to 1, and is shown in per cent. Default: `false`.
---@field value fun(grid: Grid, level: MeasuredLevel): number|boolean|nil # Gives the figure; true is 1 and false 0. The grid is a copy of the finished level, as a layout would see it.
---@field short ("lock"|"hidden"|"one_way"|"one_way_back"|"shortcut"|"key"|"guard"|"treasure"|"room"|CycleStep)[] # What lies along the shorter arc, from the start on. Default: `{}`.
---@field long ("lock"|"hidden"|"one_way"|"one_way_back"|"shortcut"|"key"|"guard"|"treasure"|"room"|CycleStep)[] # What lies along the longer arc, from the start on. Default: `{}`.
---@field beyond ("lock"|"hidden"|"one_way"|"one_way_back"|"shortcut"|"key"|"guard"|"treasure"|"room"|CycleStep)[] # What lies between their meeting and the goal. Empty: they meet at the goal. Default: `{}`.
---@field nests boolean # It may start from a room of another cycle. Otherwise it is only ever first. Default: `true`.
---@field hosts boolean # Other cycles may start from its rooms. Default: `true`.
---@field field? string # For a line that repeats, the field that it adds to: a list of names, a list of records made of `columns`, or text.
---@field columns (string|Column)[] # What each column fills, in order. Default: `{}`.
---@field verb string # How a melee blow is told, if it has no verb of its own. Default: `"hits"`.
---@field element? string # The element of its damage.
---@field status? string # A status that it may give. Id of: `status`.
---@field chance number # How often it gives that status. From 0 to 1. Default: `0.25`.
---@field turns integer # How long that status lasts. At least 1. Default: `2`.
---@field cost integer # The mana that it takes from a player. At least 0. Default: `3`.
---@field aimed boolean # It needs a target that the caster sees. Default: `false`.
---@field useful? fun(caster: Entity, target: Entity): boolean|nil # Whether a monster facing this enemy should cast it now. By default, always.
---@field cast fun(caster: Entity, target: Entity) # Casts it. If no target was given, that is the caster.
---@field health number # Its health is multiplied by this. At least 0.1. Default: `1.2`.
---@field shoots? string # The damage of a missile that it gains. Dice, such as `"2d6+1"`.
---@field gains MonsterPatch # What each new level changes. Default: `{}`.
---@field kit string[] # What it starts with. Id of: `item`. Default: `{}`.
local Definition = {}

--- A definition as `patch.each` gets it. Read its fields, and assign values or changes such as `{ multiply = 2 }`.
---@class Draft
---@field id string # `mod:name`. Read-only.
---@field mod string # The mod that defined it. Read-only.
---@field name any # What the player calls one.
---@field plural any # What the player calls several. By default, and after a change of `name`, the English plural of that.
---@field proper_name any # The name takes no "the" or "a".
---@field description any # What the player reads about it.
---@field glyph any # The character that shows it.
---@field colour any # The colour of the glyph.
---@field icon any # Drawn in its colour in place of the glyph, while tiles are shown.
---@field tile any # A PNG of this mod, such as "tiles/wolf.png", or a cell of a sheet. It replaces the icon.
---@field underline any # The colour of a mark under its glyph.
---@field note any # What that mark means, such as "unique". It is shown with its name.
---@field tags any # Free words that queries and styles can ask for.
---@field flags any # Its traits.
---@field level any # Its type depends on the kind.
---@field frequency any # Its weight in random picks; 0 is never.
---@field branches any # The only branches where it is picked; empty is all.
---@field max_hp any # Its health when unhurt.
---@field speed any # 10 is one action a turn, and 20 is two.
---@field melee_damage any # What its melee attack deals, unless a handler of `attack` says otherwise.
---@field sight any # How many cells far it sees.
---@field feels any # A player feels the monsters within this many steps, unseen.
---@field felt_glyph any # The character that shows it when it is felt.
---@field light any # How far a player's light is drawn. It does not change sight.
---@field flicker any # How much a player's light wavers.
---@field faction any # Faction 0, the players', is the enemy of every other.
---@field peaceful any # Its faction makes it nobody's enemy; a feud still does.
---@field starts_asleep any # It spawns asleep, and costs no time until it is woken.
---@field held any # It loses its turns.
---@field stationary any # It never walks.
---@field opens_doors any # It opens doors by walking into them.
---@field passes_walls any # It walks through every cell but the level's edge.
---@field invisible any # Only those with `sees_invisible` see it.
---@field sees_invisible any # It sees the invisible.
---@field behaviours any # Its mind: each is asked in turn until one acts.
---@field corpse any # What it leaves when it dies.
---@field corpse_effects any # What its corpse does.
---@field dialogue any # What it says when a player who is not its enemy walks into it.
---@field on_bump any # Its type depends on the kind.
---@field number any # Its number in the edit file that it came from.
---@field rarity any # Scales its frequency.
---@field ecology any # Where it lives.
---@field type any # What sort of creature it is, in lower case, such as "undead".
---@field sentient any # It has words, and a champion's death routs it. By default, by its type.
---@field bodiless any # It leaves an essence in place of a corpse.
---@field unique any # There is only one, and others take heart from it.
---@field uniqable any # Whether one may be promoted to a named unique.
---@field experience any # What killing it is worth. By default, by its level.
---@field classes any # The classes that it may have.
---@field class_bonus any # The levels that a class adds.
---@field armour any # The percent of damage that it absorbs.
---@field evasion any # What an attacker's d20 and bonuses must reach.
---@field accuracy any # Added to its d20, as is half its level.
---@field damage_bonus any # Added to its blows, as is half its level.
---@field blows any # Its attacks, one at a time. Without one that hits, it deals `melee_damage`.
---@field melee_effect any # The effect of `melee_damage`.
---@field missile any # The name of what it shoots, such as "arrow".
---@field spells any # What it can cast.
---@field spell_frequency any # It thinks of a spell on one go in this many.
---@field max_mana any # What a player's spells draw on.
---@field spell_power any # Added to its level for the strength of its spells.
---@field alertness any # 0 starts awake; 255 sleeps deepest.
---@field stealth any # The percent by which sleepers are slower to notice it.
---@field afraid any # It runs from every enemy, hurt or not.
---@field picks_up any # It picks up what it happens to stand on.
---@field follows_stairs any # It can follow a player to another level.
---@field escorts any # Whom it brings or summons. By default, lesser ones of its ecology.
---@field hates any # The factions that it picks fights with.
---@field idle_actions any # What it is seen to do.
---@field speech any # What it is heard to say.
---@field params any # Its type depends on the kind.
---@field needs_flag any # A monster without this flag skips the behaviour.
---@field needs_field any # So does one in which this field is nil, false or an empty list. "blows.method" looks in each of a list of records.
---@field needs_value any # With this, `needs_field` must be this value, or hold it.
---@field needs_hurt any # It is not asked at full health.
---@field needs_in_sight any # It is asked only while the monster sees such an entity.
---@field one_in any # It is asked on one go in this many, by chance. Text names a field as `needs_field` does; each number there is one chance.
---@field think any # Returns an action, or nothing to let the next behaviour decide.
---@field script any # Its type depends on the kind.
---@field on_wake any # Runs when the monster has woken, with the `wake` event.
---@field on_noise any # Runs when the monster has heard a noise, with the `hear` event; also while it sleeps.
---@field on_hurt any # Runs when the monster has lost health and lives, with the `hurt` event.
---@field on_hit any # Its type depends on the kind.
---@field on_kill any # Runs when the monster has killed, with the `death` event.
---@field on_death any # Runs when the monster dies, with the `death` event.
---@field portable any # It can be picked up.
---@field stacks any # Like ones with no `data` merge in a holder, and `count` says how many.
---@field lock any # The name of the lock that keeps its contents in.
---@field unlocks any # The name of the lock that it opens.
---@field modifies any # What it changes in its holder while it is `equipped`.
---@field decays_after any # The turns that it lasts, carried or not; by default for ever.
---@field on_create any # Runs when the corpse has appeared.
---@field on_carry any # Runs each turn while the corpse is carried.
---@field on_eat any # Runs when the corpse is eaten, before it is gone.
---@field on_decay any # Runs when its time is up, before it is gone.
---@field time any # The turns that it takes at normal speed.
---@field wind_up any # The turns before it lands, in which it can be interrupted. It also waits until its targets have had as many moves.
---@field check any # Says why it cannot be done now. A refusal costs no time.
---@field on_wind_up any # Runs when the wind-up begins: the place to mark cells and warn. Its marks stay until it lands.
---@field on_turn any # Its type depends on the kind.
---@field on_interrupt any # Runs in place of `perform` after `entity:interrupt()`.
---@field perform any # Does it.
---@field consumed any # Using it uses one up.
---@field on_use any # Runs for `act.use`.
---@field grade any # 1 common, 2 uncommon, 3 superb, 4 epic, 5 artefact.
---@field price any # In gold. By default, by its level and grade.
---@field trapped any # Opening it springs a needle.
---@field slot any # Where it is worn. A slot holds one item.
---@field on_start any # Runs when an entity has gained it.
---@field on_end any # Runs when it has ended.
---@field harmful any # It is an ailment, which cures end.
---@field background any # The colour behind the glyph.
---@field solid any # Nothing walks through it.
---@field opaque any # Nothing sees through it.
---@field dangerous any # Travel and careful paths go round it.
---@field opens_to any # Makes a solid terrain a door, which turns into this when opened.
---@field closes_to any # Makes it an open door, which turns into this when closed.
---@field on_enter any # Runs when an entity has moved onto the cell.
---@field spread any # The share that flows to neighbouring cells each turn.
---@field decay any # The share that vanishes each turn.
---@field floor any # Less than this counts as none.
---@field file any # A PNG of this mod, such as "tiles/sheet.png".
---@field size any # The side of a cell, in pixels.
---@field width any # The width of a cell, in place of `size`.
---@field height any # The height of a cell, in place of `size`.
---@field margin any # The pixels before the first column, and above the first row.
---@field spacing any # The pixels between cells.
---@field turns_tiles_on any # A player who has not chosen glyphs or tiles sees tiles.
---@field wave any # The tone, from the softest to the harshest.
---@field attack any # The seconds in which it swells.
---@field sustain any # The seconds for which it then holds.
---@field release any # The seconds in which it then dies away.
---@field slide any # The semitones by which the pitch glides, from start to end.
---@field notes any # Notes in a row. The last starts as the release does.
---@field jump any # The semitones from each of those notes to the next.
---@field vibrato any # The semitones by which the pitch wavers.
---@field vibrato_rate any # How many times a second it wavers.
---@field noise any # The share of hiss in the tone.
---@field muffle any # How much of the treble is taken out.
---@field echo any # The seconds between its echoes, or 0 for none.
---@field volume any # How loud it is on its own cell.
---@field range any # The steps at which it has faded to nothing.
---@field pitch_variation any # Each playing is up to this many semitones higher or lower.
---@field title any # Its heading, in place of the speaker's name.
---@field start any # Its type depends on the kind.
---@field nodes any # Its nodes, by name.
---@field choices any # Its type depends on the kind.
---@field stages any # In order. A quest can skip some, but never goes back.
---@field run any # Its type depends on the kind.
---@field doc any # One line that says when it happens.
---@field cancellable any # Its handlers run at once, and can cancel what was about to happen.
---@field fields any # Its type depends on the kind.
---@field label any # How the list of keys names it.
---@field keys any # Its keys, such as "g", ">", "Enter" or "Space".
---@field hidden any # It is left out of the list of keys, as for one that only buttons give.
---@field repeats any # It is given again until it is refused, danger shows or a key is pressed.
---@field interrupt any # On the clock `sequential_interrupts`, players who wait can give it too.
---@field built_in any # A function of the front end, whose default keys `keys` replaces.
---@field opens any # A `screen` panel to open, which gets the answers too.
---@field prompts any # Asked in order. A direction is `{ dx, dy }`, a cell `{ x, y }`, and a target the monster seen there or else the cell.
---@field order any # Lower comes first.
---@field place any # Beside the map, in place of it for a player on no level, opened by a command, shown while looking, after the game, or once before it.
---@field draw any # Returns its widgets. A string is a line of text. A `screen` gets its command's answers, and `examine` the entity looked at, or else the cell, and then the cell.
---@field saves any # With `suspend`, a character has one moving save, and no way back.
---@field player any # What each player is.
---@field players any # How many players there usually are.
---@field min_players any # The fewest that a new game can have; by default `players`.
---@field max_players any # The most that a new game can have; by default `players`.
---@field computers any # How many of the players are usually computers: the last.
---@field start_depth any # The level of `start` on which they begin; by default its first.
---@field clock any # How time passes. With `speed`, each entity acts at its own pace.
---@field clocks any # Other clocks that a player can pick for a new game.
---@field interval any # The seconds between two ticks of `clock`, in place of its usual.
---@field catch_up any # The most ticks that are played for an absence.
---@field turn_cap any # The most accumulated turns that a player can hold.
---@field tick any # Moves the game on, whenever the clock says.
---@field move any # Chooses what a direction key or a step of travel does; by default `act.move`.
---@field bot any # Plays for computers, and for people in previews and `tallow run`. Passing ends the turn. Without it, the player's `behaviours` do.
---@field outfit any # Readies a new player for the arena: brings them to `level`, and puts on the `gear` that they have been given.
---@field scenario_legend any # The terrain that each character means in a `scenario`. Without it, `#`, `.`, `+`, `<` and `>` come from the game's styles.
---@field defaults any # A game on a map gets each of these unless it seems to have its own. `true` keeps one, and `false` refuses it.
---@field renames any # For each kind, old ids and their new ones. Write another mod's in full.
---@field xsize any # The width of the level when the recipe gives none.
---@field ysize any # The height of the level when the recipe gives none.
---@field symmetry any # When the recipe gives none: 0 picks one, 1 none, 2 left-right, 3 top-bottom, 4 both.
---@field min_size any # The shortest side that it can draw on. To leave it that much, expand2x and then symmetry are dropped.
---@field random_pick any # A recipe that names no layout may get this one.
---@field generate any # Draws on the grid, which starts as solid wall.
---@field layoutstyle any # The layout that draws the level. Unset: a random one.
---@field expand2x any # Builds small and spreads out, so that corridors are 3 wide and thin walls stay thin.
---@field layoutoptions1 any # A sum of options, for a layout that has this param.
---@field layoutoptions2 any # A second option, such as the rings of an onion.
---@field maze_type any # 0 mostly open, 1 sparse, 2 braided, 3 closed. Unset: random.
---@field cave_type any # 0 rough, 1 curving corridors, 2 chambers, 3 wide halls. Unset: random.
---@field floorstyle any # The style that gives the floor. Unset: a random one.
---@field wallstyle any # The style that gives the walls; none leaves out inner walls and doors. Unset: a random one.
---@field doorstyle any # The style that gives each door; none leaves doorways open. Unset: a random one.
---@field monsterstyle any # The style that gives each monster, or none. Unset: a random one.
---@field treasurestyle any # The style that gives each treasure, or none. Unset: the game's own.
---@field decorstyle any # The style that gives each piece of decor, or none. Unset: a random one.
---@field exitstyle any # The style that gives each exit, or none. Unset: a random one.
---@field multiple_floors any # Draws a floor for each room, and not one for the level.
---@field treasureoptions any # A sum of 1 concentrated, 2 hidden doors, 4 locked chest, 8 locked doors, 16 trapped, 32 half, 64 twice. 0 is random.
---@field vaults any # How many vaults to try to fit in. Unset: none, or 1 if vault_tags asks for some.
---@field vault_tags any # Its vaults have any of these tags, and none of those with a - in front. Unset: any vault.
---@field difficulty any # Fixes the difficulty. 0: the level's number times difficulty_increase.
---@field difficulty_increase any # Difficulty for each level. Unset: 1.
---@field darkness any # How many cells shorter sight is.
---@field outdoor any # The level is fully lit.
---@field dungeon_name any # The name that the player sees.
---@field dungeon_level any # The number of the first level. Unset: 1.
---@field dungeon_depth any # A level whose number is below this leads to a further one.
---@field orientation any # How exits look: 1 descending, 2 ascending, 3 to 6 level. 0 is random.
---@field final_map any # The drawn map that the last level leads to.
---@field exit_on_final_map any # Whether the final map gets a way back when it draws none. Unset: yes.
---@field fixed_map any # A drawn map that stands in for the layout.
---@field random_seed any # Fixes the levels, unless a seed is asked for.
---@field seed_name any # Seeds its levels in place of its id, so that a copy has the same ones. It is not inherited.
---@field goals any # What a level must measure, such as `{ route_length = "80-140" }`. It is made again until it does.
---@field rows any # The drawing: # wall, . floor, D door, < entry, > exit, and space for nothing.
---@field legend any # What each further character stands for.
---@field weight any # Its share among the vaults that fit. 0 is never, as for a whole map.
---@field min_depth any # The number of the first level that it may appear on.
---@field max_depth any # The number of the last level that it may appear on.
---@field rotate any # It may be turned. A whole map never is.
---@field mirror any # It may be mirrored. A whole map never is.
---@field once any # At most one in a game. With a name: at most one of all the vaults that give that name.
---@field vary any # Lines that change the drawing each time that it is placed, such as "substitute ? with . or #" and "shuffle a b".
---@field connect any # Digs a way to each part of it that is closed off, or fills that if it is small and holds no treasure.
---@field recipes any # Its levels, in order. Each recipe gives its whole chain.
---@field entrance any # Where a side exit leads into this branch.
---@field boss any # Killing it in this branch wins the seal.
---@field seal any # The name of what its boss yields.
---@field ends_game any # Killing its boss wins the game.
---@field opened_by any # It is shut until the seal of any one of these is won.
---@field density any # The share of the floor that it covers.
---@field up any # Exits that lead up.
---@field down any # Exits that lead down.
---@field queries any # Whatever matches one of these joins the style. Each gives fields, with a value or a list of values to accept. `false` accepts an unset field.
---@field strays any # How likely any other monster is, where a member counts 1.
---@field fallback any # The style to use while this one is empty. Unset: every monster.
---@field key any # The item that opens a lock. Without it, treasure is never locked.
---@field chest any # The item that holds treasure. Without it, treasure lies on the floor.
---@field trapped_chest any # The fields that make a chest a trapped one.
---@field traps any # Terrains to hide in the floor near trapped treasure.
---@field treasure any # The treasure of a recipe that names no style.
---@field hidden_doors any # Treasure may be behind a hidden door by chance. It is off in a plain dungeon, which has no way to search.
---@field piles any # For items with a tag, the most in one pile at difficulty 1.
---@field cells_per_monster any # A level gets one monster for this many open cells.
---@field cells_per_treasure any # A level gets one treasure for this many open cells.
---@field share any # It is 0 to 1, and is shown in per cent.
---@field value any # Gives the figure; true is 1 and false 0. The grid is a copy of the finished level, as a layout would see it.
---@field short any # What lies along the shorter arc, from the start on.
---@field long any # What lies along the longer arc, from the start on.
---@field beyond any # What lies between their meeting and the goal. Empty: they meet at the goal.
---@field nests any # It may start from a room of another cycle. Otherwise it is only ever first.
---@field hosts any # Other cycles may start from its rooms.
---@field field any # For a line that repeats, the field that it adds to: a list of names, a list of records made of `columns`, or text.
---@field columns any # What each column fills, in order.
---@field verb any # How a melee blow is told, if it has no verb of its own.
---@field element any # The element of its damage.
---@field status any # A status that it may give.
---@field chance any # How often it gives that status.
---@field turns any # How long that status lasts.
---@field cost any # The mana that it takes from a player.
---@field aimed any # It needs a target that the caster sees.
---@field useful any # Whether a monster facing this enemy should cast it now. By default, always.
---@field cast any # Casts it. If no target was given, that is the caster.
---@field health any # Its health is multiplied by this.
---@field shoots any # The damage of a missile that it gains.
---@field gains any # What each new level changes.
---@field kit any # What it starts with.
local Draft = {}

--- Gives a field a value unless a mod has set or cleared it. A cleared field reads as nil, like an unset one.
---
--- ```lua
--- def:set_default("icon", def.level > 10 and "skull" or nil)
--- ```
---@param field string # Its name.
---@param value? any # With nil, it stays unset.
function Draft:set_default(field, value) end

--- What a layout draws on. It starts as solid wall, and its top left cell is 1, 1.
---@class Grid
---@field width integer # In cells. Read-only.
---@field height integer # In cells. Read-only.
---@field interior Rect # All but the border. Read-only.
---@field valid boolean # False once its layout has returned. Read-only.
local Grid = {}

--- Paints one cell. Like all drawing, it does nothing beyond the edge.
---
--- ```lua
--- grid:set(5, 3, "door")
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@return integer # How many cells changed.
function Grid:set(x, y, paint) end

--- Paints a rectangle, or the whole grid.
---
--- ```lua
--- grid:fill("floor", { x = 3, y = 3, width = 8, height = 5 })
--- ```
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param rect? Rect # Where. Unset: the whole grid.
---@return integer # How many cells changed.
function Grid:fill(paint, rect) end

--- Paints the outermost cells of a rectangle, or the grid's border.
---
--- ```lua
--- grid:outline("wall", { x = 3, y = 3, width = 8, height = 5 })
--- ```
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param rect? Rect # Where. Unset: the whole grid.
---@return integer # How many cells changed.
function Grid:outline(paint, rect) end

--- Paints an ellipse and all that is in it.
---
--- ```lua
--- grid:ellipse(20, 10, 6, 4, "floor")
--- ```
---@param x number # The column of its centre. From -10000 to 10000.
---@param y number # The row of its centre. From -10000 to 10000.
---@param radius_x number # How far it reaches to each side. From 0 to 10000.
---@param radius_y number # How far it reaches up and down. From 0 to 10000.
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@return integer # How many cells changed.
function Grid:ellipse(x, y, radius_x, radius_y, paint) end

--- Paints a polygon and all that is in it.
---
--- ```lua
--- grid:polygon({ { x = 10, y = 2 }, { x = 18, y = 12 }, { x = 2, y = 12 } }, "floor")
--- ```
---@param corners GridPoint[] # In order. The last is joined to the first.
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@return integer # How many cells changed.
function Grid:polygon(corners, paint) end

--- Paints a straight line. Like arcs and curves, it has no diagonal steps, so it can be walked.
---
--- ```lua
--- grid:line(2, 2, 30, 12, "floor")
--- ```
---@param from_x number # The column of one end. From -10000 to 10000.
---@param from_y number # The row of that end. From -10000 to 10000.
---@param to_x number # The column of the other end. From -10000 to 10000.
---@param to_y number # The row of that end. From -10000 to 10000.
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param width? integer # How many cells wide it is. From 1 to 100. Default: `1`.
---@return integer # How many cells changed.
function Grid:line(from_x, from_y, to_x, to_y, paint, width) end

--- Paints the edge of an ellipse, or a part of it.
---
--- ```lua
--- grid:arc(20, 10, 8, 6, "floor", { from = 0, to = 180, width = 2 })
--- ```
---@param x number # The column of its centre. From -10000 to 10000.
---@param y number # The row of its centre. From -10000 to 10000.
---@param radius_x number # How far it reaches to each side. From 0 to 10000.
---@param radius_y number # How far it reaches up and down. From 0 to 10000.
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param options? ArcOptions # Each may be left out. Default: `{ from = 0, to = 360, width = 1, apart = false }`.
---@return integer # How many cells changed.
function Grid:arc(x, y, radius_x, radius_y, paint, options) end

--- Paints a smooth curve through some points, such as a river or a road.
---
--- ```lua
--- grid:curve({ { x = 1, y = 8 }, { x = 20, y = 14 }, { x = 40, y = 5 } }, "floor", 3)
--- ```
---@param points GridPoint[] # In order.
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param width? integer # How many cells wide it is. From 1 to 100. Default: `1`.
---@return integer # How many cells changed.
function Grid:curve(points, paint, width) end

--- Paints a cell and all of the same paint that are joined to it, as a paint bucket does.
---
--- ```lua
--- grid:flood(1, 1, "wall")
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@return integer # How many cells changed.
function Grid:flood(x, y, paint) end

--- Paints each cell by chance.
---
--- ```lua
--- grid:scatter("wall", 0.05, { over = "floor" })
--- ```
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param chance number # For each cell. From 0 to 1.
---@param options? ScatterOptions # Each may be left out. Default: `{}`.
---@return integer # How many cells changed.
function Grid:scatter(paint, chance, options) end

--- Paints smooth patches, such as lakes or groves.
---
--- ```lua
--- grid:noise("floor", 0.55, { scale = 12, octaves = 2 })
--- ```
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param share number # How much of the area the patches cover. From 0 to 1.
---@param options? NoiseOptions # Each may be left out. Default: `{ scale = 12, octaves = 1 }`.
---@return integer # How many cells changed.
function Grid:noise(paint, share, options) end

--- Runs a cellular automaton. By default a cell follows most of its neighbours, which rounds off shapes.
---
--- ```lua
--- grid:automaton({ passes = 4 })
--- ```
---@param options? AutomatonOptions # Each may be left out. Default: `{ passes = 1, birth = { 5, 6, 7, 8 }, survival = { 4, 5, 6, 7, 8 }, alive = "wall", dead = "floor" }`.
function Grid:automaton(options) end

--- Grows thin lines that branch but never touch, from what has the paint already: floor in rock, or wall in a room.
---
--- ```lua
--- grid:maze("floor", { turn = 0.5 })
--- ```
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param options? MazeOptions # Each may be left out. Default: `{ turn = 0.3, branch = 0.05, share = 1 }`.
---@return integer # How many cells changed.
function Grid:maze(paint, options) end

--- Paints a random walk from a cell.
---
--- ```lua
--- local dug, x, y = grid:walk(20, 10, "floor", { steps = 200, turn = 0.5 })
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param options? WalkOptions # Each may be left out. Default: `{ steps = 100, turn = 0.5, width = 1, stop = false }`.
---@return integer # How many cells changed.
---@return integer # The column where it ended.
---@return integer # The row.
function Grid:walk(x, y, paint, options) end

--- Paints an area so that each small square of it is one that a sample has, by wave function collapse.
---
--- ```lua
--- grid:wfc("layouts:chambers", { pattern_size = 3 })
--- ```
---@param sample string # The drawing to resemble. Its `rotate` and `mirror` count. Id of: `vault`.
---@param options? WfcOptions # Each may be left out. Default: `{ pattern_size = 3, wrap = true, walled = true, min_open = 0 }`.
---@return integer # How many cells inside the area's outermost ones are open and safe.
function Grid:wfc(sample, options) end

--- Grows rooms in the rock, each through one doorway from the floor that is there already, or from a first room.
---
--- ```lua
--- grid:accrete({ caves = 0, hallways = 0.5 })
--- ```
---@param options? AccreteOptions # Each may be left out. Default: `{ rectangles = 4, crosses = 3, circles = 1, caves = 2, size = 15, hallways = 0.3, doors = 1, share = 1 }`.
---@return integer # How many rooms it dug.
function Grid:accrete(options) end

--- Makes loops: it opens thin walls where the floor on one side is a long walk from the floor on the other.
---
--- ```lua
--- grid:shortcuts({ distance = 30 })
--- ```
---@param options? ShortcutOptions # Each may be left out. Default: `{ distance = 25, thickness = 3, doors = 1 }`.
---@return integer # How many it opened.
function Grid:shortcuts(options) end

--- Lays lakes over rooms and rock. None cuts the level: there is always a way round, even if it can be waded.
---
--- ```lua
--- grid:lakes("base:water", { share = 0.1, shore = "base:shallows" })
--- ```
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param options? LakeOptions # Each may be left out. Default: `{ share = 0.1, size = 20, shore = "floor" }`.
---@return integer # How many it laid.
function Grid:lakes(paint, options) end

--- Joins all open regions with short tunnels, through nothing that is protected.
---
--- ```lua
--- grid:connect({ loops = 0.2 })
--- ```
---@param options? ConnectOptions # Each may be left out. Default: `{ paint = "floor", loops = 0, doorways = false }`.
---@return boolean # False if protected cells keep some regions apart.
function Grid:connect(options) end

--- Puts doors on floor that lies in a gap in a wall, never two in a row.
---
--- ```lua
--- grid:doors({ where = "rooms", chance = 0.8 })
--- ```
---@param options? DoorOptions # Each may be left out. Default: `{ chance = 1, where = "rooms", paint = "door" }`.
---@return integer # How many cells changed.
function Grid:doors(options) end

--- Turns doors that stand in no gap in a wall into floor, as the engine does at the end.
---
--- ```lua
--- grid:tidy_doors()
--- ```
function Grid:tidy_doors() end

--- Turns dead ends into loops, where one wall parts them from another passage.
---
--- ```lua
--- grid:braid(0.5)
--- ```
---@param chance? number # For each dead end. From 0 to 1. Default: `1`.
function Grid:braid(chance) end

--- Walls up dead ends, as far as the entry, the exit, or what is placed or protected.
---
--- ```lua
--- grid:prune(3)
--- ```
---@param depth? integer # How many cells each loses at most. Unset: all of them. At least 0.
function Grid:prune(depth) end

--- Walls up small open regions, unless they hold the entry, the exit, or something placed or protected.
---
--- ```lua
--- grid:cull(10)
--- ```
---@param size integer # A region with fewer cells goes. The largest always stays. At least 0.
function Grid:cull(size) end

--- Mirrors the left half onto the right, or the top onto the bottom, with what is placed and protected.
---
--- ```lua
--- grid:mirror("left_right")
--- ```
---@param axis "left_right"|"top_bottom" # Which halves.
function Grid:mirror(axis) end

--- Enlarges the drawing from its top left corner. What no longer fits is lost.
---
--- ```lua
--- grid:scale(2)
--- ```
---@param factor integer # Each cell becomes a square with this side. From 1 to 100.
function Grid:scale(factor) end

--- Like `scale(2)`, but spreads n cells to 2n − 1, so that thin walls stay thin and corridors become 3 wide.
---
--- ```lua
--- grid:expand2x()
--- ```
function Grid:expand2x() end

--- Copies a drawing onto the grid: `#` wall, `.` floor, `D` or `+` door, `<` entry, `>` exit. Spaces change nothing.
---
--- ```lua
--- grid:stamp(4, 4, "###\n#k#\n#D#", { legend = { k = { monster = "base:kobold" } }, quarter_turns = 1 })
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@param drawing string # One line for each row. Its top left goes on the cell, whatever its indentation.
---@param options? StampOptions # Each may be left out. Default: `{ legend = {}, quarter_turns = 0, mirror = false }`.
function Grid:stamp(x, y, drawing, options) end

--- Runs another layout inside a rectangle, border and all. Its entry and exit count only if it fills the grid.
---
--- ```lua
--- grid:layout({ "layouts:maze", maze_type = 3 }, { x = 1, y = 1, width = 21, height = 15 })
--- ```
---@param layout string|table # Its id, alone or with values for its params. Id of: `layout`, alone or in a table with its params.
---@param rect? Rect # Where. Unset: the whole grid.
function Grid:layout(layout, rect) end

--- Puts a monster, an item, a key, a locked or hidden door, or a terrain on a cell.
---
--- ```lua
--- grid:place(8, 5, { monster = "base:kobold", key = "jail" })
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@param spec string|Spec # What, as in the legend of a vault.
function Grid:place(x, y, spec) end

--- Keeps repair and furnishing out of a rectangle. It may then hold cells that cannot be reached.
---
--- ```lua
--- grid:protect({ x = 5, y = 3, width = 7, height = 5 })
--- ```
---@param rect? Rect # Where. Unset: the whole grid.
function Grid:protect(rect) end

--- Puts the level's entry on a cell, which becomes floor if it is solid. Without this, a far cell is chosen.
---
--- ```lua
--- grid:set_entry(2, 2)
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
function Grid:set_entry(x, y) end

--- Puts the level's onward exit on a cell, which becomes floor if it is solid. Without this, a far cell is chosen.
---
--- ```lua
--- grid:set_exit(2, 2)
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
function Grid:set_exit(x, y) end

--- Lets the outermost cells be open. Without this, they are walled up when the layout returns.
---
--- ```lua
--- grid:allow_open_border()
--- ```
function Grid:allow_open_border() end

--- Picks a vault by its tags, depth and weight, and fits it into a rectangle with a cell to spare on each side. It is varied, turned and protected. Repair joins it to the level.
---
--- ```lua
--- grid:vault("shrine, -flooded", { x = 2, y = 2, width = 20, height = 14 })
--- ```
---@param tags? string|string[] # It has any of these, and none of those with a - in front. Unset: the recipe's `vault_tags`.
---@param rect? Rect # Where. Unset: the whole grid.
---@return PlacedVault? # Nil if none fits.
function Grid:vault(tags, rect) end

--- Replaces the drawing with loops of rooms, planned as a graph from `cycle_pattern`s, with an entry and an exit.
---
--- ```lua
--- local rooms = grid:cycles({ patterns = { "layouts:lock_and_key" }, cycles = 2 })
--- ```
---@param options? CycleOptions # Each may be left out. Default: `{ patterns = {}, cycle_size = 7, room_size = 7, side_rooms = 0.5, halls = 0.3, doors = 0.5, shapes = { box = 5, pillars = 1.5, octagon = 1, round = 1, cross = 1, cave = 1, junction = 3 } }`.
---@return Rect[] # The bounds of each room.
function Grid:cycles(options) end

--- Adds a node to the graph that Maps draws over the level. It changes no cell.
---
--- ```lua
--- grid:add_node(8, 5, { label = "gaol" })
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@param options? NodeOptions # Each may be left out. Default: `{}`.
function Grid:add_node(x, y, options) end

--- Adds an edge to that graph. It digs and places nothing, but vaults then open no way round a placed lock.
---
--- ```lua
--- grid:add_edge({ x = 8, y = 5 }, { x = 20, y = 5 }, { gate = "lock", lock = "jail" })
--- ```
---@param from Cell # Where it starts.
---@param to Cell # Where it ends.
---@param options? EdgeOptions # Each may be left out. Default: `{}`.
function Grid:add_edge(from, to, options) end

--- The paint of a cell. Beyond the edge, all is wall.
---
--- ```lua
--- if grid:get(5, 3) == "floor" then grid:set(5, 3, "door") end
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@return string # "wall", "floor", "door" or the full id of a terrain.
function Grid:get(x, y) end

--- Whether a cell can be walked through. Doors can.
---
--- ```lua
--- if not grid:is_open(5, 3) then grid:set(5, 3, "floor") end
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@return boolean
function Grid:is_open(x, y) end

--- How many cells have a paint.
---
--- ```lua
--- local open_share = grid:count("floor") / (grid.width * grid.height)
--- ```
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param rect? Rect # Where. Unset: the whole grid.
---@return integer
function Grid:count(paint, rect) end

--- A random cell that has a paint, or nil if there is none.
---
--- ```lua
--- local x, y = grid:random_cell("floor")
--- ```
---@param paint string # "wall", "floor", "door" or the id of a terrain.
---@param rect? Rect # Where. Unset: the whole grid.
---@return integer? # Its column.
---@return integer? # Its row.
function Grid:random_cell(paint, rect) end

--- The open cells that have one way out.
---
--- ```lua
--- for _, cell in ipairs(grid:dead_ends()) do grid:place(cell.x, cell.y, { random = "treasure" }) end
--- ```
---@return GridPoint[]
function Grid:dead_ends() end

--- The groups of open cells that are joined without a diagonal step, largest first.
---
--- ```lua
--- local largest = grid:regions()[1]
--- ```
---@return Region[]
function Grid:regions() end

--- Measures the walk from a cell to every other, in orthogonal steps, as the grid is now.
---
--- ```lua
--- grid:set_exit(grid:distances(2, 2):farthest())
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@return Distances
function Grid:distances(x, y) end

--- Cuts an area into rectangles that fill it, such as plots for rooms. It paints nothing.
---
--- ```lua
--- for _, plot in ipairs(grid:partition(8, { min_width = 6 })) do grid:outline("floor", plot) end
--- ```
---@param count integer # How many. There are fewer when no more fit. At least 1.
---@param options? PartitionOptions # Each may be left out. Default: `{ min_width = 4, min_height = 4 }`.
---@return Rect[]
function Grid:partition(count, options) end

--- The steps from one cell of a grid to every other, from `grid:distances`.
---@class Distances
local Distances = {}

--- The steps to a cell, or nil if it cannot be reached.
---
--- ```lua
--- local steps = grid:distances(2, 2):at(10, 5)
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@return integer? # 0 at the start.
function Distances:at(x, y) end

--- The cell that takes the most steps to reach, or nil if the start is solid.
---
--- ```lua
--- local x, y = grid:distances(2, 2):farthest()
--- ```
---@return integer? # Its column.
---@return integer? # Its row.
function Distances:farthest() end

--- The cells of a shortest walk from the start to a cell, or nil if it cannot be reached.
---
--- ```lua
--- local road = grid:distances(2, 2):route(10, 5)
--- ```
---@param x integer # The column, from 1. From -10000 to 10000.
---@param y integer # The row, from 1. From -10000 to 10000.
---@return GridPoint[]? # With both of its ends.
function Distances:route(x, y) end

--- A stream of random numbers. The same seed always gives the same ones.
---@class Rng
local Rng = {}

--- An integer from `min` to `max`, both included.
---
--- ```lua
--- local x = rng:int(2, 20)
--- ```
---@param min integer # The least.
---@param max integer # The most.
---@return integer
function Rng:int(min, max) end

--- A number from 0 up to 1, or from `min` up to `max`.
---
--- ```lua
--- local angle = rng:float(0, 2 * math.pi)
--- ```
---@param min? number # The least. Default: `0`.
---@param max? number # What it stays under. Default: `1`.
---@return number
function Rng:float(min, max) end

--- True with a probability.
---
--- ```lua
--- if rng:chance(0.25) then print("one time in four") end
--- ```
---@param probability number # From 0, never, to 1, always.
---@return boolean
function Rng:chance(probability) end

--- Rolls dice.
---
--- ```lua
--- local damage = rng:roll("2d6+1")
--- ```
---@param dice string|integer # Such as "2d6+1", "d8" or "3". Dice, such as `"2d6+1"`.
---@return integer
function Rng:roll(dice) end

--- One item of a list, or nil if it is empty.
---
--- ```lua
--- local side = rng:pick({ "north", "south" })
--- ```
---@param list table # A list of anything.
---@return any
function Rng:pick(list) end

--- One key of a table of weights, or nil if none is above 0.
---
--- ```lua
--- local size = rng:weighted({ small = 5, large = 1 })
--- ```
---@param weights table # A number for each key. A list of numbers gives an index.
---@return any? # The key.
function Rng:weighted(weights) end

--- A new list of the same items in random order. The list itself is left alone.
---
--- ```lua
--- local order = rng:shuffle({ "north", "east", "south", "west" })
--- ```
---@param list table # A list of anything.
---@return any[]
function Rng:shuffle(list) end

--- The world of one `scenario` or `new_game`. After each order, monsters act until it is the player's go again.
---@class Scene
---@field player Entity # The first `@`. Read-only.
---@field level Level # The level that the player is on. Read-only.
---@field outcome "playing"|"won"|"lost" # How the player's game stands. Read-only.
---@field log string[] # The player's messages, oldest first. Read-only.
---@field line? string # What the player is being told in a dialogue; nil outside one. Read-only.
---@field choices string[] # What the player can answer to that line. Read-only.
---@field journal string # The player's journal as plain text. Read-only.
local Scene = {}

--- An entity that was drawn, even if it has since died.
---
--- ```lua
--- local kobold = scene:get("k")
--- ```
---@param character string # Its character in the drawing.
---@param which? integer # Which of several, in reading order. At least 1. Default: `1`.
---@return Entity
function Scene:get(character, which) end

--- The player waits while turns pass. On any other clock than `speed`, every person does.
---
--- ```lua
--- scene:wait(3)
--- ```
---@param turns? integer # How many turns. From 1 to 100000. Default: `1`.
function Scene:wait(turns) end

--- The game's bot plays while turns pass.
---
--- ```lua
--- scene:bot(20)
--- ```
---@param turns? integer # How many turns. From 1 to 100000. Default: `1`.
function Scene:bot(turns) end

--- The game's bot makes the player's next move, however long that takes.
---
--- ```lua
--- scene:bot_move()
--- ```
function Scene:bot_move() end

--- The player presses a direction key.
---
--- ```lua
--- scene:move(1, 0)
--- ```
---@param dx integer # Across. From -1 to 1.
---@param dy integer # Down. From -1 to 1.
---@return string? # Why it was refused, if it was.
function Scene:move(dx, dy) end

--- The player does an action.
---
--- ```lua
--- scene:act(act.eat(scene:get("%")))
--- ```
---@param action Action # The action.
---@return string? # Why it was refused, if it was.
function Scene:act(action) end

--- The player gives one of the game's commands.
---
--- ```lua
--- scene:command("base:drop", { 1 })
--- ```
---@param command string # The command. Id of: `command`.
---@param answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # For each prompt: an option's value (or its number, if none is a number), a cell, `{ dx, dy }`, a number, text or true.
---@param seat? integer # Which of the players. At least 1. Default: `1`.
---@return string? # Why it was refused, if it was.
function Scene:command(command, answers, seat) end

--- A player ends their turn, on a clock that has turns.
---
--- ```lua
--- local refusal = scene:end_turn()
--- ```
---@param seat? integer # Which of the players. At least 1. Default: `1`.
---@return string? # Why it was refused, if it was.
function Scene:end_turn(seat) end

--- Time of day goes by, for a clock with an interval.
---
--- ```lua
--- scene:elapse(60)
--- ```
---@param seconds number # How much. At least 0.
function Scene:elapse(seconds) end

--- A panel as plain text, a line for each widget and row.
---
--- ```lua
--- assert(scene:panel("base:status"):find("Health"))
--- ```
---@param panel string # The panel. Id of: `panel`.
---@param given? any[] # What its `draw` gets after the player.
---@return string? # Nothing if it hides itself.
function Scene:panel(panel, given) end

--- The player chooses the first button or row of a panel that holds some text and has a command.
---
--- ```lua
--- local clicked, refusal = pcall(scene.click, scene, "base:status", "Rest")
--- ```
---@param panel string # The panel. Id of: `panel`.
---@param text string # Plain text, not a pattern.
---@param given? any[] # What its `draw` gets after the player.
---@param answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # Answers to the prompts that it leaves open.
---@return string? # Why it was refused, if it was.
function Scene:click(panel, text, given, answers) end

--- The player takes a choice in a dialogue or, from a line that has none, goes on. A choice that is not offered is an error.
---
--- ```lua
--- scene:reply("A friend")
--- ```
---@param choice? string|integer # Its text, a part of that, or its number.
---@return string? # Why it was refused, if it is disabled.
function Scene:reply(choice) end

--- The player leaves a dialogue, as with Escape.
---
--- ```lua
--- scene:end_dialogue()
--- ```
---@param swap? boolean # They then step past the speaker. Default: `false`.
function Scene:end_dialogue(swap) end

--- Whether a player has heard a sound since the scene began, and how they last did.
---
--- ```lua
--- local heard, loudness, pan = scene:heard("base:hit")
--- ```
---@param sound string # The sound. Id of: `sound`.
---@param seat? integer # Which of the players. At least 1. Default: `1`.
---@return boolean
---@return number? # Its loudness: 1 on the player's cell, and less further off.
---@return number? # Its side: from -1 on the left to 1 on the right.
function Scene:heard(sound, seat) end

--- Whether any of the player's messages holds this text.
---
--- ```lua
--- assert(scene:said("The Kobold turns and fights!"))
--- ```
---@param text string # Plain text, not a pattern.
---@return boolean
function Scene:said(text) end

---@class Schema
---@field type "boolean"|"integer"|"number"|"string"|"colour"|"glyph"|"dice"|"choice"|"id"|"entry"|"changes"|"list"|"map"|"record"|"function"|"handle"|"union"|"table"|"any" # What the value is.
---@field doc? string # One line, shown in completion and in forms.
---@field default? any # The value when none is given.
---@field optional? boolean # It may be left out, with no default.
---@field section? string # For a field of a kind: its heading in the bestiary's form.
---@field order? number # For a field of a kind: its place in that section, lowest first.
---@field min? number # For a number.
---@field max? number # For a number.
---@field choices? string[] # For a choice.
---@field kind? string # For an id, an entry or changes: the kind of definition. For a map: the kind that its keys are ids of.
---@field of? Schema|Schema[] # For a list or a map: its members. For a union: its alternatives.
---@field fields? table<string, Schema> # For a record.
---@field params? table<string, Schema> # For a function.
---@field returns? Schema # For a function.
---@field class? string # For a handle, such as "Entity". For a table, a `---@class` of the mod that describes it to editors.

---@class Change
---@field set? any

---@class NumberChange
---@field set? number
---@field multiply? number
---@field add? number

---@class ListChange
---@field set? any[]
---@field remove? any[]
---@field add? any[]
---@field insert? any[]
---@field before? any
---@field after? any

---@class MapChange
---@field set? table<string, any>
---@field remove? string[]
---@field add? table<string, any>

---@class AccreteOptions
---@field rectangles? number # The weight of rectangular rooms. From 0 to 1000. Default: `4`.
---@field crosses? number # The weight of rooms in the shape of a cross, a T or an L. From 0 to 1000. Default: `3`.
---@field circles? number # The weight of round rooms. From 0 to 1000. Default: `1`.
---@field caves? number # The weight of rooms with rough edges. From 0 to 1000. Default: `2`.
---@field size? integer # How wide the largest room is. From 5 to 40. Default: `15`.
---@field hallways? number # The chance that a room lies at the end of a hallway. From 0 to 1. Default: `0.3`.
---@field doors? number # The chance that a doorway has a door. From 0 to 1. Default: `1`.
---@field share? number # It stops once it has dug this much of the area. About half is the most that fits. From 0 to 1. Default: `1`.
---@field rect? Rect # Where. Unset: all but the border.

---@class ActiveStatus
---@field def Definition # The status.
---@field turns? integer # How long it has left, if it ends.

---@class AddedChoice
---@field from string # The node that offers it.
---@field text string # What the player says.
---@field when? (fun(player: Entity, speaker?: Entity): any|nil)|Condition # Only while this holds.
---@field unless? (fun(player: Entity, speaker?: Entity): any|nil)|Condition # Only while this does not hold.
---@field once? boolean # Each player can choose it only once.
---@field effect? (fun(player: Entity, speaker?: Entity): any|nil)|Effect # What happens when it is chosen.
---@field next? string|(string|DialogueBranch)[] # The node that follows, or a list of which the first that holds does. Without one, it ends.

---@class ArcOptions
---@field from? number # Where it starts, in degrees clockwise from the right. From -3600 to 3600. Default: `0`.
---@field to? number # Where it ends. From -3600 to 3600. Default: `360`.
---@field width? integer # How many cells wide it is. From 1 to 100. Default: `1`.
---@field apart? boolean # Leaves out the stretches that would run in or beside its own paint. Default: `false`.

---@class AskChoice
---@field text string # What the player says.
---@field value? string|number|boolean # What `ask` gives for it, in place of its text.
---@field disabled? string # Why it cannot be chosen, which is shown.

---@class AutomatonOptions
---@field passes? integer # How many generations. From 0 to 1000. Default: `1`.
---@field birth? integer[] # With how many live neighbours a dead cell comes alive. From 0 to 8. Default: `{ 5, 6, 7, 8 }`.
---@field survival? integer[] # With how many a live cell stays alive. From 0 to 8. Default: `{ 4, 5, 6, 7, 8 }`.
---@field alive? string # The paint of live cells. Default: `"wall"`.
---@field dead? string # The paint of dead cells. Any other counts as dead, and never changes. Default: `"floor"`.
---@field rect? Rect # Where. Unset: all but the border.

---@class BarWidget
---@field type "bar"
---@field label string # Its caption.
---@field value number
---@field max number # At least 0.
---@field colour? string # Its colour.

---@class ButtonWidget
---@field type "button"
---@field label string # Its caption.
---@field command string # Id of: `command`.
---@field answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # Answers to the command's first prompts. The rest are asked.
---@field disabled? string # Why it cannot be chosen, which is shown.
---@field key? string # The key that chooses it.

---@class Cell
---@field x integer # The column, from 1. From -100000 to 100000.
---@field y integer # The row, from 1. From -100000 to 100000.

---@class CellOrDirection
---@field x? integer # A cell's column. From -9007199254740991 to 9007199254740991.
---@field y? integer # A cell's row. From -9007199254740991 to 9007199254740991.
---@field dx? integer # A direction's step across. From -1 to 1.
---@field dy? integer # A direction's step down. From -1 to 1.

---@class ChartWidget
---@field type "chart"
---@field label string # Its caption.
---@field series Series[] # What is plotted.
---@field style? "line"|"bar" # How it is drawn. Default: `"line"`.
---@field across? string # What the places along the bottom are. Default: `"Turn"`.
---@field first? integer # The number of the first place. Default: `1`.

---@class Column
---@field field string # The field that the column fills.
---@field multiply? number # A number is multiplied by this, and rounded for an integer field.
---@field lower_case? boolean # Text is put in lower case.

---@class Condition
---@field quest? string # By itself: the player is on this quest. Id of: `quest`.
---@field stage? string|string[] # The quest is at this stage, or at one of these.
---@field status? "unstarted"|"active"|"done"|"failed" # The quest stands so.
---@field has? string|string[]|table<string, integer> # The player carries this item, or so many of each: `{ gold = 50 }`.

---@class ConnectOptions
---@field paint? string # What the tunnels are painted with, such as a bridge. Default: `"floor"`.
---@field loops? number # The chance of a further tunnel between two neighbours that are joined by way of others. From 0 to 1. Default: `0`.
---@field doorways? boolean # Prefers tunnels that have a place for a door at each end. Default: `false`.

---@class CycleOptions
---@field patterns? string[] # Those to choose from. Empty: all that have a weight. Id of: `cycle_pattern`. Default: `{}`.
---@field cycles? integer # How many at most. Unset: as many as fit. From 1 to 10000.
---@field cycle_size? integer # About how many rooms make one. From 3 to 40. Default: `7`.
---@field room_size? integer # About how wide a room is. From 3 to 40. Default: `7`.
---@field side_rooms? number # The chance of a room on each plot that no cycle took. From 0 to 1. Default: `0.5`.
---@field halls? number # The chance that two facing boxes with an open passage between them become one room. From 0 to 1. Default: `0.3`.
---@field doors? number # The chance of a plain door in each open passage. From 0 to 1. Default: `0.5`.
---@field shapes? RoomShapes # Each may be left out. Default: `{ box = 5, pillars = 1.5, octagon = 1, round = 1, cross = 1, cave = 1, junction = 3 }`.
---@field guard? string|Spec # What a pattern's "guard" places. Unset: a random monster.
---@field treasure? string|Spec # What "treasure" places, and a goal with no key or exit. Unset: a random chest.

---@class CycleStep
---@field lock? string # A locked door, where a pattern has several.
---@field key? string # A room with the key to that lock.
---@field place? string|Spec # A room with this in its middle. A monster carries the `key`.

---@class DialogueBranch
---@field when? (fun(player: Entity, speaker?: Entity): any|nil)|Condition # Only while this holds.
---@field unless? (fun(player: Entity, speaker?: Entity): any|nil)|Condition # Only while this does not hold.
---@field next string # The node.

---@class DialogueChoice
---@field text string # What the player says.
---@field when? (fun(player: Entity, speaker?: Entity): any|nil)|Condition # Only while this holds.
---@field unless? (fun(player: Entity, speaker?: Entity): any|nil)|Condition # Only while this does not hold.
---@field once? boolean # Each player can choose it only once.
---@field effect? (fun(player: Entity, speaker?: Entity): any|nil)|Effect # What happens when it is chosen.
---@field next? string|(string|DialogueBranch)[] # The node that follows, or a list of which the first that holds does. Without one, it ends.

---@class DialogueNode
---@field text? string|string[]|(fun(player: Entity, speaker?: Entity): string|string[]|nil) # What is said: one paragraph, or a list of them.
---@field effect? (fun(player: Entity, speaker?: Entity): any|nil)|Effect # What happens when it is reached, before its text.
---@field choices? DialogueChoice[] # What the player can answer.
---@field next? string|(string|DialogueBranch)[] # What follows when no choice is offered. Without one, the dialogue ends.

---@class DoorOptions
---@field chance? number # For each place where one fits. From 0 to 1. Default: `1`.
---@field where? "rooms"|"gaps" # Only where a room begins, or in corridors too. Default: `"rooms"`.
---@field paint? string # What a door is painted with. Default: `"door"`.
---@field rect? Rect # Where. Unset: all but the border.

---@class Drop
---@field command string # The command. Id of: `command`.
---@field answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # Answers to the command's first prompts. The rest are asked.

---@class EdgeOptions
---@field via? Cell # A cell on the way, where its gate is drawn.
---@field gate? "lock"|"hidden"|"one_way"|"shortcut" # What stands in it. An arrow points from `from` to `to`.
---@field lock? string # The name of its lock.
---@field group? integer # Edges of one group have one colour. From 1 to 1000000.

---@class Effect
---@field quest? string # By itself: starts this quest. Id of: `quest`.
---@field stage? string # Advances the quest to this stage.
---@field status? "done"|"failed" # Ends the quest so.
---@field take? string|string[]|table<string, integer> # Takes this item, or so many of each. A choice or a node is open only to a player who has them.
---@field give? string|string[]|table<string, integer> # Gives the player this item, or so many of each: `{ gold = 50 }`.

---@class Entrance
---@field branch string # The branch that leads here. Id of: `branch`.
---@field min_depth? integer # The first of its levels that may hold the way in. At least 1. Default: `1`.
---@field max_depth? integer # The last of its levels that may hold the way in. Unset: its last. At least 1.
---@field terrain? string # What the way in looks like, and so where it is on a level that draws this. Unset: that level's other exits. Id of: `terrain`.

---@class Exit
---@field cell Cell # Where it is.
---@field role "back"|"onward"|"side" # Towards the start, further on, or into another branch.
---@field branch? string # Where it leads; nil within a recipe's own chain. Id of: `branch`.
---@field depth integer # The level of that branch.

---@class Filter
---@field kind? string # Only this kind, such as "monster", "item" or "corpse".
---@field def? string|Definition # Only entities of this definition.
---@field flag? string # Only those with this flag. Id of: `flag`.
---@field tag? string # Only those with this tag.
---@field field? string # Only those in which this field is not nil, false or an empty list.
---@field asleep? boolean # Only sleepers, or with false only the waking.

---@class GameChoice
---@field id string # Its key in `world.choices`.
---@field label string # What is being chosen.
---@field options? GameOption[] # What there is to choose from.
---@field kind? string # Each definition of this kind is an option too, by its id, `name` and `description`.
---@field default? string # The id of an option; by default the first.

---@class GameDefaults
---@field wait? boolean # The command `wait`, on `.` and `5`.
---@field take_exit? boolean # The command `take_exit`, on `>` and `<`.
---@field pick_up? boolean # The command `pick_up`, on `g` and `,`.
---@field health? boolean # The side panel `health`, which also lists what the player carries.
---@field messages? boolean # A line in the log for each melee blow and each death.
---@field dungeon? boolean # Plain floors, walls, doors and stairs, and the game's items as treasure.

---@class GameOption
---@field id string # What `world.choices` holds when it is chosen.
---@field label string # Its name.
---@field description? string # What choosing it means.

---@class GoalRange
---@field min? number # The least that will do.
---@field max? number # The most that will do.

---@class GridPoint
---@field x number # The column, from 1. From -10000 to 10000.
---@field y number # The row, from 1. From -10000 to 10000.

---@class GroupWidget
---@field type "row"|"column"
---@field widgets any[] # The widgets in it.

---@class HandlerOptions
---@field priority? number # Higher runs earlier. Default: `0`.
---@field only_players? boolean # It runs only when one of the event's fields is a player, and otherwise costs nothing. Default: `false`.

---@class Harm
---@field source? Entity # Who is to blame.
---@field element? string # What sort of damage it is, in the game's own words, such as "fire".
---@field cause? string # What did it, for messages, such as "a dart trap".

---@class HeadingWidget
---@field type "heading"
---@field text string # What it says.

---@class KindSpec
---@field doc? string # One line that says what it is. Default: `""`.
---@field example? string # Lua that defines one. Default: `""`.
---@field entity? boolean # It can be spawned, and has the fields of a monster and of an item. Default: `false`.
---@field fields? table<string, table> # The type of each field. One with no default is required unless `optional`.

---@class LakeOptions
---@field share? number # How much of the area they cover, if there is room. From 0 to 1. Default: `0.1`.
---@field size? integer # How wide the largest is. From 5 to 60. Default: `20`.
---@field shore? string # The paint of the floor beside them. Default: `"floor"`.
---@field rect? Rect # Where. Unset: all but the border.

---@class ListItem
---@field text string # What it says.
---@field glyph? string # Shown before the text.
---@field colour? string # The colour of the glyph or, without one, of the text.
---@field detail? string # Shown after the text, dimmer.
---@field command? string # The command that choosing it gives. Id of: `command`.
---@field answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # Answers to the command's first prompts. The rest are asked.
---@field disabled? string # Why it cannot be chosen, which is shown.
---@field key? string # The key that chooses it.
---@field selected? boolean # It is marked as the current one.
---@field drag? Entity|Definition|string|number|boolean|CellOrDirection # It can be dragged, and stands for this answer.
---@field on_drop? string|Drop # The command to give when a row is dropped here, with that row's `drag` as the next answer.

---@class ListWidget
---@field type "list"
---@field items ListItem[]
---@field empty? string # Shown when there are no rows.
---@field on_drop? string|Drop # The command to give when a row is dropped here, with that row's `drag` as the next answer.

---@class MapWidget
---@field type "map"
---@field level Level # Any level. What the player knows of it is shown.
---@field centre Entity|CellOrDirection # The cell in the middle, or an entity on it.
---@field radius? integer # How many cells are shown to each side. From 1 to 40. Default: `8`.
---@field sight? integer # Also shows all that can be seen this far from the centre. From 1 to 40.

---@class MarkFilter
---@field cell? Entity|Cell # Only on this cell.
---@field owner? Entity # Only this entity's.

---@class MarkOptions
---@field turns? integer # How long it stays; by default until it is removed. From 1 to 2000000000.
---@field owner? Entity # It goes when this entity does.

---@class MazeOptions
---@field turn? number # The chance that a line turns where it could go straight on. From 0 to 1. Default: `0.3`.
---@field branch? number # The chance, at each cell, of going on from somewhere else. High gives many short lines. From 0 to 1. Default: `0.05`.
---@field share? number # It stops once it has painted this much of the area. About half is the most that fits. From 0 to 1. Default: `1`.
---@field rect? Rect # Where. Unset: all but the border.

---@class MeasuredCell
---@field x integer # The column, from 1.
---@field y integer # The row, from 1.

---@class MeasuredLevel
---@field entry MeasuredCell # Where a player arrives.
---@field exit MeasuredCell # The onward exit or, on a last level, where that would be.
---@field difficulty integer # What its monsters and treasure are chosen by.
---@field vaults string[] # The full ids of the vaults in it.
---@field monsters MeasuredThing[] # Every monster, packs included.
---@field items MeasuredThing[] # Every item. One in a chest, or on a monster, has its holder's cell.
---@field terrains table<string, integer> # How many cells each terrain has, by full id, with secrets shown.
---@field open_share number # The survey's measure of this name.
---@field route_length number # The survey's measure of this name.
---@field dead_ends number # The survey's measure of this name.
---@field treasure number # The survey's measure of this name.

---@class MeasuredThing
---@field id string # The full id of its definition.
---@field x integer # The column, from 1.
---@field y integer # The row, from 1.

---@class Narration
---@field other? Entity # The other party. Seeing either is enough.
---@field colour? string # The message's colour.

---@class NewGame
---@field seed? string # The world's seed.
---@field choices? table<string, string> # An option for any of the game's `choices`.
---@field clock? "speed"|"slow_tick"|"fast_tick"|"real_time"|"continuous"|"simultaneous"|"simultaneous_timeout"|"sequential"|"sequential_interrupts"|"accumulated" # One of the game's `clocks`.
---@field seats? ("person"|"computer")[] # Who plays.

---@class NodeOptions
---@field label? string # Written beside it, up to 60 characters.
---@field key? string # The lock whose key is here.

---@class Noise
---@field source? Entity # Who is to blame. It does not hear its own noise.
---@field label? string # What sort of noise it is, in the game's own words, such as "footstep".

---@class NoiseOptions
---@field scale? number # About how many cells lie between two patches. From 1 to 10000. Default: `12`.
---@field octaves? integer # Each after the first makes the edges rougher. From 1 to 6. Default: `1`.
---@field over? string # Only cells with this paint are painted.
---@field rect? Rect # Where. Unset: all but the border.

---@class Option
---@field text string # What it says.
---@field glyph? string # Shown before the text.
---@field colour? string # The colour of the glyph or, without one, of the text.
---@field detail? string # Shown after the text, dimmer.
---@field disabled? string # Why it cannot be chosen, which is shown.
---@field key? string # The key that chooses it.
---@field value any # What `run` gets when this is chosen.

---@class OwnNoise
---@field label? string # What sort of noise it is, in the game's own words, such as "footstep".

---@class PartitionOptions
---@field min_width? integer # No cut makes a rectangle narrower. At least 1. Default: `4`.
---@field min_height? integer # No cut makes a rectangle lower. At least 1. Default: `4`.
---@field rect? Rect # Where. Unset: all but the border.

---@class PlacedVault
---@field id string # The vault's id.
---@field rect Rect # Where it is.

---@class Placement
---@field terrain? string # A role ("floor", "wall" or "door") or the id of a terrain. Under a thing: floor.
---@field monster? string # A monster that stands here. Id of: `monster`.
---@field item? string # An item that lies here. Id of: `item`.
---@field random? "monster"|"treasure"|"chest"|"decor"|"trap" # Something from the level's own styles.
---@field fields? table<string, any> # Values of the monster, or else of the item, such as `hp`, `asleep` or `count`.
---@field contents? string[] # What the monster carries, or else what the item holds. Id of: `item`.
---@field counts? integer[] # How many of each of `contents`, in order. Unset: 1. From 1 to 2000000000.
---@field lock? string # Locks the item or chest, or else the door, with a lock of this name.
---@field key? string # The key to the lock of this name. A monster here carries it.
---@field hidden? boolean # The terrain is a secret: a door looks like wall, and anything else like floor.
---@field one_way? "north"|"east"|"south"|"west" # Nobody steps onto the cell against this direction.
---@field opens_from? "north"|"east"|"south"|"west" # A door that opens only from this side, and is then an ordinary one.
---@field mark? "entry"|"exit" # The level's entry, or its onward exit, is here.
---@field anchor? string # Names the cell, for `level:anchors`. In a legend, a number after the name is its `order`.
---@field order? integer # Its place among the anchors of that name. From 0 to 1000000.
---@field weight? number # Its share among the choices of a `one_of`. Unset: 1. At least 0.

---@class PlotLine
---@field from Spot
---@field to Spot
---@field colour? string # Its colour.

---@class PlotPoint
---@field text string # What it says.
---@field glyph? string # Shown before the text.
---@field colour? string # The colour of the glyph or, without one, of the text.
---@field detail? string # Shown after the text, dimmer.
---@field command? string # The command that choosing it gives. Id of: `command`.
---@field answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # Answers to the command's first prompts. The rest are asked.
---@field disabled? string # Why it cannot be chosen, which is shown.
---@field key? string # The key that chooses it.
---@field selected? boolean # It is marked as the current one.
---@field drag? Entity|Definition|string|number|boolean|CellOrDirection # It can be dragged, and stands for this answer.
---@field on_drop? string|Drop # The command to give when a row is dropped here, with that row's `drag` as the next answer.
---@field x number # Across.
---@field y number # Down.
---@field ring? number # The radius of a circle round it. At least 0.

---@class PlotWidget
---@field type "plot"
---@field label string # Its caption.
---@field points PlotPoint[] # What is shown, each where it is.
---@field lines? PlotLine[] # Drawn under the points. Default: `{}`.

---@class Prompt
---@field type "direction"|"cell"|"target"|"choice"|"confirm"|"number"|"text" # What to ask for.
---@field text string # The question.
---@field options? fun(player: Entity, first?: any, second?: any): Option[]|nil # For a `choice`, what there is to choose from.
---@field empty? string # The refusal when no answer is possible. Default: `"There is nothing to choose from."`.
---@field yourself? boolean # A `direction` may also be the player's own cell: 0, 0. Default: `false`.
---@field range? integer|(fun(player: Entity, first?: any, second?: any): integer|nil) # How many steps away a `cell` or a `target` may be.
---@field min? integer|(fun(player: Entity, first?: any, second?: any): integer|nil) # The least `number`; by default 0.
---@field max? integer|(fun(player: Entity, first?: any, second?: any): integer|nil) # The greatest `number`, or the longest `text`.
---@field initial? string|integer|(fun(player: Entity, first?: any, second?: any): integer|nil) # The `number` or `text` that is offered at first.

---@class Query
---@field kind? string # Only this kind, such as "monster", "item" or "corpse".
---@field def? string|Definition # Only entities of this definition.
---@field flag? string # Only those with this flag. Id of: `flag`.
---@field tag? string # Only those with this tag.
---@field field? string # Only those in which this field is not nil, false or an empty list.
---@field asleep? boolean # Only sleepers, or with false only the waking.
---@field enemy? boolean # Only enemies, or with false only those who are not.
---@field within? number # At most this many steps away. At least 0.
---@field on_foot? boolean # Steps go round walls and through unlocked doors, as a sound does.
---@field unseen? boolean # Also those that it cannot see.

---@class QuestStage
---@field id string # The name by which code and saves know it.
---@field text string|(fun(player: Entity): string|nil) # What the journal says.
---@field effect? (fun(player: Entity, speaker?: Entity): any|nil)|Effect # What happens when the quest reaches it.
---@field done_when? (fun(player: Entity, speaker?: Entity): any|nil)|Condition # The quest advances by itself once this holds.
---@field ends? "done"|"failed" # Reaching it ends the quest so.

---@class Rect
---@field x integer # Its left column, from 1. From -10000 to 10000.
---@field y integer # Its top row, from 1. From -10000 to 10000.
---@field width integer # In cells. From -10000 to 10000.
---@field height integer # In cells. From -10000 to 10000.

---@class Region
---@field x integer # The column of one of its cells.
---@field y integer # The row of that cell.
---@field size integer # How many cells it has.
---@field rect Rect # The smallest rectangle around it.

---@class RoomShapes
---@field box? number # The share of rectangles. From 0 to 1000000. Default: `5`.
---@field pillars? number # Of halls with two rows of pillars. From 0 to 1000000. Default: `1.5`.
---@field octagon? number # Of rooms with cut corners. From 0 to 1000000. Default: `1`.
---@field round? number # Of ovals. From 0 to 1000000. Default: `1`.
---@field cross? number # Of crosses. From 0 to 1000000. Default: `1`.
---@field cave? number # Of ragged ovals. From 0 to 1000000. Default: `1`.
---@field junction? number # Of bends and forks of a corridor, in place of an empty room. From 0 to 1000000. Default: `3`.

---@class ScatterOptions
---@field over? string # Only cells with this paint are painted.
---@field rect? Rect # Where. Unset: all but the border.

---@class ScenarioOptions
---@field seed? string # The world's seed.
---@field choices? table<string, string> # An option for any of the game's `choices`.

---@class Series
---@field label string # Its caption.
---@field colour? string # Its colour.
---@field values number[] # One for each place.

---@class ShortcutOptions
---@field distance? integer # The walk must take more steps than this. From 1 to 1000. Default: `25`.
---@field thickness? integer # The thickest wall that it goes through. From 1 to 10. Default: `3`.
---@field doors? number # The chance that a doorway has a door. From 0 to 1. Default: `1`.
---@field rect? Rect # Where. Unset: all but the border.

---@class Sighting
---@field kind? string # Of this kind, such as "item".
---@field tag? string # With this tag.
---@field enemy? boolean # An enemy, or with false one who is not.
---@field within? number # At most this many steps away. At least 0.

---@class Spec
---@field terrain? string # A role ("floor", "wall" or "door") or the id of a terrain. Under a thing: floor.
---@field monster? string # A monster that stands here. Id of: `monster`.
---@field item? string # An item that lies here. Id of: `item`.
---@field random? "monster"|"treasure"|"chest"|"decor"|"trap" # Something from the level's own styles.
---@field fields? table<string, any> # Values of the monster, or else of the item, such as `hp`, `asleep` or `count`.
---@field contents? string[] # What the monster carries, or else what the item holds. Id of: `item`.
---@field counts? integer[] # How many of each of `contents`, in order. Unset: 1. From 1 to 2000000000.
---@field lock? string # Locks the item or chest, or else the door, with a lock of this name.
---@field key? string # The key to the lock of this name. A monster here carries it.
---@field hidden? boolean # The terrain is a secret: a door looks like wall, and anything else like floor.
---@field one_way? "north"|"east"|"south"|"west" # Nobody steps onto the cell against this direction.
---@field opens_from? "north"|"east"|"south"|"west" # A door that opens only from this side, and is then an ordinary one.
---@field mark? "entry"|"exit" # The level's entry, or its onward exit, is here.
---@field anchor? string # Names the cell, for `level:anchors`. In a legend, a number after the name is its `order`.
---@field order? integer # Its place among the anchors of that name. From 0 to 1000000.
---@field weight? number # Its share among the choices of a `one_of`. Unset: 1. At least 0.
---@field one_of? (string|Placement)[] # Weighted choices. One is added to the other fields.

---@class Spot
---@field x number # Across.
---@field y number # Down.

---@class StampOptions
---@field legend? table<string, string|Spec> # What further letters stand for, as in `place`. Default: `{}`.
---@field quarter_turns? integer # How far it is turned, clockwise. From 0 to 3. Default: `0`.
---@field mirror? boolean # Swaps left and right, before turning. Default: `false`.

---@class TableRow
---@field cells (string|number)[]
---@field colour? string # Its colour.
---@field command? string # The command that choosing it gives. Id of: `command`.
---@field answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # Answers to the command's first prompts. The rest are asked.
---@field disabled? string # Why it cannot be chosen, which is shown.
---@field key? string # The key that chooses it.
---@field selected? boolean # It is marked as the current one.
---@field drag? Entity|Definition|string|number|boolean|CellOrDirection # It can be dragged, and stands for this answer.
---@field on_drop? string|Drop # The command to give when a row is dropped here, with that row's `drag` as the next answer.

---@class TableWidget
---@field type "table"
---@field columns? string[] # The heading of each column.
---@field rows ((string|number)[]|TableRow)[]
---@field empty? string # Shown when there are no rows.
---@field on_drop? string|Drop # The command to give when a row is dropped here, with that row's `drag` as the next answer.

---@class TextWidget
---@field type "text"
---@field text string # What it says.
---@field colour? string # Its colour.

---@class Tile
---@field sheet string # The sheet that holds it. Id of: `sheet`.
---@field column? integer # The column of its first cell, from 1. From 1 to 2048. Default: `1`.
---@field row? integer # The row of its first cell, from 1. From 1 to 2048. Default: `1`.
---@field frames? integer # How many cells it shows in turn. From 1 to 64. Default: `1`.
---@field frame_time? integer # How many milliseconds a frame lasts. From 50 to 60000. Default: `400`.
---@field variants? integer # How many drawings there are. Each cell of the map, or each entity, keeps to one. From 1 to 64. Default: `1`.
---@field joins? boolean|string[] # For terrain: 16 cells, picked by the neighbours that it joins. A wall joins walls and doors, or those listed.
---@field tinted? boolean # Its pixels are multiplied by `colour`, so one grey drawing serves many. Default: `false`.

---@class TreeItem
---@field text string # What it says.
---@field glyph? string # Shown before the text.
---@field colour? string # The colour of the glyph or, without one, of the text.
---@field detail? string # Shown after the text, dimmer.
---@field command? string # The command that choosing it gives. Id of: `command`.
---@field answers? (Entity|Definition|string|number|boolean|CellOrDirection)[] # Answers to the command's first prompts. The rest are asked.
---@field disabled? string # Why it cannot be chosen, which is shown.
---@field key? string # The key that chooses it.
---@field selected? boolean # It is marked as the current one.
---@field drag? Entity|Definition|string|number|boolean|CellOrDirection # It can be dragged, and stands for this answer.
---@field on_drop? string|Drop # The command to give when a row is dropped here, with that row's `drag` as the next answer.
---@field children? table[] # The items under it, each a `TreeItem`.

---@class TreeWidget
---@field type "tree"
---@field items TreeItem[]
---@field empty? string # Shown when there are no rows.
---@field on_drop? string|Drop # The command to give when a row is dropped here, with that row's `drag` as the next answer.

---@class Walk
---@field from Entity|Cell # Where the walk starts. It goes through doors, unless they are locked.
---@field min_steps? integer # The shortest walk. At least 0. Default: `0`.
---@field max_steps? integer # The longest walk. At least 0.

---@class WalkOptions
---@field within? integer # It is there once it is this many steps away. From 0 to 10000. Default: `0`.

---@class WfcOptions
---@field pattern_size? integer # The side of those squares. From 2 to 5. Default: `3`.
---@field wrap? boolean # The sample's opposite edges meet, as a wallpaper's do. Default: `true`.
---@field walled? boolean # The area's outermost cells are walls, or else doors, where the sample allows it. Default: `true`.
---@field min_open? integer # With fewer open cells than this, it tries again, up to 20 times. At least 0. Default: `0`.
---@field rect? Rect # Where. Unset: the whole grid.

--- The fields of `define.monster`.
---@class MonsterPatch
---@field name? string|Change # Required. What the player calls one.
---@field plural? string|Change|false # What the player calls several. By default, and after a change of `name`, the English plural of that.
---@field proper_name? boolean|Change # The name takes no "the" or "a". Default: `false`.
---@field description? string|Change|false # What the player reads about it. Default: `""`.
---@field glyph? string|Change # Required. The character that shows it.
---@field colour? string|Change|false # The colour of the glyph. Default: `"#d8cdb8"`.
---@field icon? "anvil"|"apple"|"axe"|"bird"|"bone"|"book_open"|"bot"|"bow_arrow"|"bug"|"cat"|"chevrons_down"|"chevrons_up"|"circle_dot"|"coins"|"cross"|"crown"|"dog"|"door_open"|"droplet"|"drumstick"|"egg"|"eye"|"fish"|"flame"|"flask_round"|"gem"|"ghost"|"hammer"|"hard_hat"|"key_round"|"leaf"|"mountain"|"origami"|"package"|"paw_print"|"rat"|"scroll"|"shell"|"shield"|"shirt"|"skull"|"snail"|"snowflake"|"sparkles"|"sprout"|"squirrel"|"sword"|"swords"|"tornado"|"tree_deciduous"|"tree_pine"|"triangle_alert"|"turtle"|"user"|"venetian_mask"|"wand"|"waves"|"wind"|"worm"|"zap"|Change|false # Drawn in its colour in place of the glyph, while tiles are shown.
---@field tile? string|Tile|Change|false # A PNG of this mod, such as "tiles/wolf.png", or a cell of a sheet. It replaces the icon.
---@field underline? string|Change|false # The colour of a mark under its glyph.
---@field note? string|Change|false # What that mark means, such as "unique". It is shown with its name.
---@field tags? string[]|ListChange|false # Free words that queries and styles can ask for. Default: `{}`.
---@field flags? string[]|ListChange|false # Its traits. Id of: `flag`. Default: `{}`.
---@field level? integer|NumberChange|false # The difficulty at which it belongs. From 0 to 1000. Default: `1`.
---@field frequency? number|NumberChange|false # Its weight in random picks; 0 is never. From 0 to 1000000. Default: `1`.
---@field branches? string[]|ListChange|false # The only branches where it is picked; empty is all. Id of: `branch`. Default: `{}`.
---@field max_hp? integer|NumberChange|false # Its health when unhurt. At least 1. Default: `10`.
---@field speed? integer|NumberChange|false # 10 is one action a turn, and 20 is two. From 1 to 200. Default: `10`.
---@field melee_damage? string|integer|Change|false # What its melee attack deals, unless a handler of `attack` says otherwise. Dice, such as `"2d6+1"`. Default: `"1"`.
---@field sight? integer|NumberChange|false # How many cells far it sees. From 0 to 100. Default: `8`.
---@field feels? integer|NumberChange|false # A player feels the monsters within this many steps, unseen. From 0 to 100. Default: `0`.
---@field felt_glyph? string|Change|false # The character that shows it when it is felt. Default: `"?"`.
---@field light? number|NumberChange|false # How far a player's light is drawn. It does not change sight. From 0 to 100.
---@field flicker? number|NumberChange|false # How much a player's light wavers. From 0 to 1. Default: `0`.
---@field faction? integer|NumberChange|false # Faction 0, the players', is the enemy of every other. At least 0. Default: `1`.
---@field peaceful? boolean|Change # Its faction makes it nobody's enemy; a feud still does. Default: `false`.
---@field starts_asleep? boolean|Change # It spawns asleep, and costs no time until it is woken. Default: `false`.
---@field held? boolean|Change # It loses its turns. Default: `false`.
---@field stationary? boolean|Change # It never walks. Default: `false`.
---@field opens_doors? boolean|Change # It opens doors by walking into them. Default: `false`.
---@field passes_walls? boolean|Change # It walks through every cell but the level's edge. Default: `false`.
---@field invisible? boolean|Change # Only those with `sees_invisible` see it. Default: `false`.
---@field sees_invisible? boolean|Change # It sees the invisible. Default: `false`.
---@field behaviours? (string|table)[]|ListChange|false # Its mind: each is asked in turn until one acts. Id of: `behaviour`, alone or in a table with its params. Default: `{}`.
---@field corpse? string|Change|false # What it leaves when it dies. Id of: `corpse`.
---@field corpse_effects? (string|table)[]|ListChange|false # What its corpse does. Id of: `corpse_effect`, alone or in a table with its params. Default: `{}`.
---@field dialogue? string|Change|false # What it says when a player who is not its enemy walks into it. Id of: `dialogue`.
---@field on_bump? (fun(self: Entity, player: Entity): Action|string|nil)|Change|false # Runs in place of that dialogue, or of swapping places. It returns what the player does.
---@field number? integer|NumberChange|false # Its number in the edit file that it came from.
---@field rarity? "common"|"standard"|"rare"|Change|false # Scales its frequency. Default: `"standard"`.
---@field ecology? string|Change|false # Where it lives. Id of: `ecology`.
---@field type? string|Change|false # What sort of creature it is, in lower case, such as "undead". Default: `""`.
---@field sentient? boolean|Change # It has words, and a champion's death routs it. By default, by its type.
---@field bodiless? boolean|Change # It leaves an essence in place of a corpse. Default: `false`.
---@field unique? boolean|Change # There is only one, and others take heart from it. Default: `false`.
---@field uniqable? boolean|Change # Whether one may be promoted to a named unique. Default: `false`.
---@field experience? integer|NumberChange|false # What killing it is worth. By default, by its level. At least 0.
---@field classes? string[]|ListChange|false # The classes that it may have. Id of: `class`. Default: `{}`.
---@field class_bonus? integer|NumberChange|false # The levels that a class adds. From 0 to 20. Default: `1`.
---@field armour? integer|NumberChange|false # The percent of damage that it absorbs. From 0 to 100. Default: `0`.
---@field evasion? integer|NumberChange|false # What an attacker's d20 and bonuses must reach. Default: `8`.
---@field accuracy? integer|NumberChange|false # Added to its d20, as is half its level. Default: `0`.
---@field damage_bonus? integer|NumberChange|false # Added to its blows, as is half its level. Default: `0`.
---@field blows? ({ method?: "hit"|"shoot", effect?: string, dice?: string|integer, verb?: string })[]|ListChange|false # Its attacks, one at a time. Without one that hits, it deals `melee_damage`. Default: `{}`.
---@field melee_effect? string|Change|false # The effect of `melee_damage`. Id of: `blow_effect`. Default: `"base:HURT"`.
---@field missile? string|Change|false # The name of what it shoots, such as "arrow". Default: `"shot"`.
---@field spells? string[]|ListChange|false # What it can cast. Id of: `spell`. Default: `{}`.
---@field spell_frequency? integer|NumberChange|false # It thinks of a spell on one go in this many. At least 1. Default: `4`.
---@field max_mana? integer|NumberChange|false # What a player's spells draw on. At least 0. Default: `0`.
---@field spell_power? integer|NumberChange|false # Added to its level for the strength of its spells. Default: `0`.
---@field alertness? integer|NumberChange|false # 0 starts awake; 255 sleeps deepest. From 0 to 255. Default: `0`.
---@field stealth? integer|NumberChange|false # The percent by which sleepers are slower to notice it. From 0 to 100. Default: `0`.
---@field afraid? boolean|Change # It runs from every enemy, hurt or not. Default: `false`.
---@field picks_up? boolean|Change # It picks up what it happens to stand on. Default: `false`.
---@field follows_stairs? boolean|Change # It can follow a player to another level. Default: `true`.
---@field escorts? string[]|ListChange|false # Whom it brings or summons. By default, lesser ones of its ecology. Id of: `monster`. Default: `{}`.
---@field hates? integer[]|ListChange|false # The factions that it picks fights with. At least 1. Default: `{}`.
---@field idle_actions? ({ frequency: integer, text: string })[]|ListChange|false # What it is seen to do. Default: `{}`.
---@field speech? ({ frequency: integer, text: string })[]|ListChange|false # What it is heard to say. Default: `{}`.

---@class MonsterSpec: MonsterPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A creature: it fills a cell, acts, and can die. Players are monsters too.
---
--- ```lua
--- define.monster("ash_rat", { name = "Ash Rat", glyph = "r", colour = "#ff7a30", max_hp = 6 })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec MonsterSpec
---@return string id
function define.monster(name, spec) end

--- Changes a definition made by `define.monster`, in this mod or another.
---@param id string
---@param changes MonsterPatch
function patch.monster(id, changes) end

--- The fields of `define.behaviour`.
---@class BehaviourPatch
---@field params? table<string, Schema>|MapChange|false # The values that each use of it may give, with their types and defaults. Default: `{}`.
---@field needs_flag? string|Change|false # A monster without this flag skips the behaviour. Id of: `flag`.
---@field needs_field? string|Change|false # So does one in which this field is nil, false or an empty list. "blows.method" looks in each of a list of records.
---@field needs_value? string|Change|false # With this, `needs_field` must be this value, or hold it.
---@field needs_hurt? boolean|Change # It is not asked at full health. Default: `false`.
---@field needs_in_sight? Sighting|Change|false # It is asked only while the monster sees such an entity.
---@field one_in? integer|string|Change|false # It is asked on one go in this many, by chance. Text names a field as `needs_field` does; each number there is one chance.
---@field think? (fun(self: Entity, params: table, memory: table): Action|nil)|Change|false # Returns an action, or nothing to let the next behaviour decide.
---@field script? (fun(self: Entity, params: table, memory: table): Action|nil)|Change|false # In place of `think`: runs over many goes, and waits for each with `perform`. It starts again on the go after it ends.
---@field on_wake? (fun(self: Entity, params: table, memory: table, event: Event))|Change|false # Runs when the monster has woken, with the `wake` event.
---@field on_noise? (fun(self: Entity, params: table, memory: table, event: Event))|Change|false # Runs when the monster has heard a noise, with the `hear` event; also while it sleeps.
---@field on_hurt? (fun(self: Entity, params: table, memory: table, event: Event))|Change|false # Runs when the monster has lost health and lives, with the `hurt` event.
---@field on_hit? (fun(self: Entity, params: table, memory: table, event: Event))|Change|false # Runs when the monster's attack has landed, with the `hit` event.
---@field on_kill? (fun(self: Entity, params: table, memory: table, event: Event))|Change|false # Runs when the monster has killed, with the `death` event.
---@field on_death? (fun(self: Entity, params: table, memory: table, event: Event))|Change|false # Runs when the monster dies, with the `death` event.

---@class BehaviourSpec: BehaviourPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- One rule of a monster's mind. `memory` is a saved table for this monster and this entry alone.
---
--- ```lua
--- define.behaviour("shy", {
---   params = { range = { type = "integer", default = 3, min = 1, max = 20 } },
---   think = function(self, params, memory)
---     local enemy = self:nearest({ enemy = true, within = params.range })
---     if enemy then return act.move_away(enemy) end
---   end,
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec BehaviourSpec
---@return string id
function define.behaviour(name, spec) end

--- Changes a definition made by `define.behaviour`, in this mod or another.
---@param id string
---@param changes BehaviourPatch
function patch.behaviour(id, changes) end

--- The fields of `define.corpse`.
---@class CorpsePatch
---@field name? string|Change|false # `{name}` stands for the name of what it was. Default: `"{name} corpse"`.
---@field plural? string|Change|false # What the player calls several. By default, and after a change of `name`, the English plural of that.
---@field proper_name? boolean|Change # The name takes no "the" or "a". Default: `false`.
---@field description? string|Change|false # What the player reads about it. Default: `""`.
---@field glyph? string|Change|false # The character that shows it. Default: `"%"`.
---@field colour? string|Change|false # By default, the colour of what it was.
---@field icon? "anvil"|"apple"|"axe"|"bird"|"bone"|"book_open"|"bot"|"bow_arrow"|"bug"|"cat"|"chevrons_down"|"chevrons_up"|"circle_dot"|"coins"|"cross"|"crown"|"dog"|"door_open"|"droplet"|"drumstick"|"egg"|"eye"|"fish"|"flame"|"flask_round"|"gem"|"ghost"|"hammer"|"hard_hat"|"key_round"|"leaf"|"mountain"|"origami"|"package"|"paw_print"|"rat"|"scroll"|"shell"|"shield"|"shirt"|"skull"|"snail"|"snowflake"|"sparkles"|"sprout"|"squirrel"|"sword"|"swords"|"tornado"|"tree_deciduous"|"tree_pine"|"triangle_alert"|"turtle"|"user"|"venetian_mask"|"wand"|"waves"|"wind"|"worm"|"zap"|Change|false # Drawn in its colour in place of the glyph, while tiles are shown.
---@field tile? string|Tile|Change|false # A PNG of this mod, such as "tiles/wolf.png", or a cell of a sheet. It replaces the icon.
---@field underline? string|Change|false # The colour of a mark under its glyph.
---@field note? string|Change|false # What that mark means, such as "unique". It is shown with its name.
---@field tags? string[]|ListChange|false # Free words that queries and styles can ask for. Default: `{}`.
---@field flags? string[]|ListChange|false # Its traits. Id of: `flag`. Default: `{}`.
---@field portable? boolean|Change # It can be picked up. Default: `true`.
---@field stacks? boolean|Change # Like ones with no `data` merge in a holder, and `count` says how many. Default: `false`.
---@field lock? string|Change|false # The name of the lock that keeps its contents in.
---@field unlocks? string|Change|false # The name of the lock that it opens.
---@field modifies? MonsterPatch|Change|false # What it changes in its holder while it is `equipped`.
---@field corpse_effects? (string|table)[]|ListChange|false # What it does, before the effects of what it was. Id of: `corpse_effect`, alone or in a table with its params. Default: `{}`.
---@field decays_after? integer|NumberChange|false # The turns that it lasts, carried or not; by default for ever. At least 1.

---@class CorpseSpec: CorpsePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A sort of remains. A monster's `corpse` field names the one that it leaves.
---
--- ```lua
--- define.corpse("essence", { name = "essence of {name}", glyph = "*", decays_after = 40 })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec CorpseSpec
---@return string id
function define.corpse(name, spec) end

--- Changes a definition made by `define.corpse`, in this mod or another.
---@param id string
---@param changes CorpsePatch
function patch.corpse(id, changes) end

--- The fields of `define.corpse_effect`.
---@class CorpseEffectPatch
---@field params? table<string, Schema>|MapChange|false # The values that each use of it may give, with their types and defaults. Default: `{}`.
---@field on_create? (fun(corpse: Entity, params: table))|Change|false # Runs when the corpse has appeared.
---@field on_carry? (fun(corpse: Entity, carrier: Entity, params: table))|Change|false # Runs each turn while the corpse is carried.
---@field on_eat? (fun(corpse: Entity, eater: Entity, params: table))|Change|false # Runs when the corpse is eaten, before it is gone.
---@field on_decay? (fun(corpse: Entity, params: table))|Change|false # Runs when its time is up, before it is gone.

---@class CorpseEffectSpec: CorpseEffectPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Something that a corpse does. A monster lists its own in `corpse_effects`.
---
--- ```lua
--- define.corpse_effect("hearty", {
---   on_eat = function(corpse, eater) eater:heal(5) end,
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec CorpseEffectSpec
---@return string id
function define.corpse_effect(name, spec) end

--- Changes a definition made by `define.corpse_effect`, in this mod or another.
---@param id string
---@param changes CorpseEffectPatch
function patch.corpse_effect(id, changes) end

--- The fields of `define.action`.
---@class ActionPatch
---@field params? table<string, Schema>|MapChange|false # The values that each use of it may give, with their types and defaults. Default: `{}`.
---@field time? number|NumberChange|false # The turns that it takes at normal speed. From 0 to 100. Default: `1`.
---@field wind_up? number|NumberChange|false # The turns before it lands, in which it can be interrupted. It also waits until its targets have had as many moves. From 0 to 100. Default: `0`.
---@field check? (fun(actor: Entity, params: table): string|nil)|Change|false # Says why it cannot be done now. A refusal costs no time.
---@field on_wind_up? (fun(actor: Entity, params: table))|Change|false # Runs when the wind-up begins: the place to mark cells and warn. Its marks stay until it lands.
---@field on_turn? (fun(actor: Entity, params: table, turn: integer))|Change|false # Runs as each turn of the wind-up begins: the place to count down or to follow a target. Its marks stay too.
---@field on_interrupt? (fun(actor: Entity, params: table))|Change|false # Runs in place of `perform` after `entity:interrupt()`.
---@field perform? (fun(actor: Entity, params: table))|Change # Required. Does it.

---@class ActionSpec: ActionPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Something new to do with a turn. `act.perform` chooses it.
---
--- ```lua
--- define.action("rest", {
---   check = function(actor)
---     if actor.hp == actor.max_hp then return "You are not hurt." end
---   end,
---   perform = function(actor) actor:heal(1) end,
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec ActionSpec
---@return string id
function define.action(name, spec) end

--- Changes a definition made by `define.action`, in this mod or another.
---@param id string
---@param changes ActionPatch
function patch.action(id, changes) end

--- The fields of `define.item`.
---@class ItemPatch
---@field name? string|Change # Required. What the player calls one.
---@field plural? string|Change|false # What the player calls several. By default, and after a change of `name`, the English plural of that.
---@field proper_name? boolean|Change # The name takes no "the" or "a". Default: `false`.
---@field description? string|Change|false # What the player reads about it. Default: `""`.
---@field glyph? string|Change # Required. The character that shows it.
---@field colour? string|Change|false # The colour of the glyph. Default: `"#d8cdb8"`.
---@field icon? "anvil"|"apple"|"axe"|"bird"|"bone"|"book_open"|"bot"|"bow_arrow"|"bug"|"cat"|"chevrons_down"|"chevrons_up"|"circle_dot"|"coins"|"cross"|"crown"|"dog"|"door_open"|"droplet"|"drumstick"|"egg"|"eye"|"fish"|"flame"|"flask_round"|"gem"|"ghost"|"hammer"|"hard_hat"|"key_round"|"leaf"|"mountain"|"origami"|"package"|"paw_print"|"rat"|"scroll"|"shell"|"shield"|"shirt"|"skull"|"snail"|"snowflake"|"sparkles"|"sprout"|"squirrel"|"sword"|"swords"|"tornado"|"tree_deciduous"|"tree_pine"|"triangle_alert"|"turtle"|"user"|"venetian_mask"|"wand"|"waves"|"wind"|"worm"|"zap"|Change|false # Drawn in its colour in place of the glyph, while tiles are shown.
---@field tile? string|Tile|Change|false # A PNG of this mod, such as "tiles/wolf.png", or a cell of a sheet. It replaces the icon.
---@field underline? string|Change|false # The colour of a mark under its glyph.
---@field note? string|Change|false # What that mark means, such as "unique". It is shown with its name.
---@field tags? string[]|ListChange|false # Free words that queries and styles can ask for. Default: `{}`.
---@field flags? string[]|ListChange|false # Its traits. Id of: `flag`. Default: `{}`.
---@field level? integer|NumberChange|false # The difficulty at which it belongs. From 0 to 1000. Default: `1`.
---@field frequency? number|NumberChange|false # Its weight in random picks; 0 is never. From 0 to 1000000. Default: `1`.
---@field branches? string[]|ListChange|false # The only branches where it is picked; empty is all. Id of: `branch`. Default: `{}`.
---@field portable? boolean|Change # It can be picked up. Default: `true`.
---@field stacks? boolean|Change # Like ones with no `data` merge in a holder, and `count` says how many. Default: `false`.
---@field lock? string|Change|false # The name of the lock that keeps its contents in.
---@field unlocks? string|Change|false # The name of the lock that it opens.
---@field modifies? MonsterPatch|Change|false # What it changes in its holder while it is `equipped`.
---@field consumed? boolean|Change # Using it uses one up. Default: `true`.
---@field on_use? (fun(item: Entity, user: Entity): string|nil)|Change|false # Runs for `act.use`.
---@field grade? integer|NumberChange|false # 1 common, 2 uncommon, 3 superb, 4 epic, 5 artefact. From 1 to 5. Default: `1`.
---@field price? integer|NumberChange|false # In gold. By default, by its level and grade. At least 0.
---@field trapped? boolean|Change # Opening it springs a needle. Default: `false`.
---@field slot? string|Change|false # Where it is worn. A slot holds one item.

---@class ItemSpec: ItemPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A thing that lies on the floor or in a holder. Any item can hold others.
---
--- ```lua
--- define.item("salve", {
---   name = "salve",
---   glyph = "!",
---   on_use = function(item, user) user:heal(10) end,
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec ItemSpec
---@return string id
function define.item(name, spec) end

--- Changes a definition made by `define.item`, in this mod or another.
---@param id string
---@param changes ItemPatch
function patch.item(id, changes) end

--- The fields of `define.status`.
---@class StatusPatch
---@field name? string|Change # Required. What the player calls it.
---@field colour? string|Change|false # The colour of its name. Default: `"#d8cdb8"`.
---@field modifies? MonsterPatch|Change|false # What it changes in the entity while it lasts.
---@field on_start? (fun(entity: Entity))|Change|false # Runs when an entity has gained it.
---@field on_turn? (fun(entity: Entity))|Change|false # Runs each turn while it lasts.
---@field on_end? (fun(entity: Entity))|Change|false # Runs when it has ended.
---@field description? string|Change|false # What it does, for a player. Default: `""`.
---@field harmful? boolean|Change # It is an ailment, which cures end. Default: `false`.

---@class StatusSpec: StatusPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A passing condition of an entity.
---
--- ```lua
--- define.status("hasted", { name = "Hasted", modifies = { speed = { multiply = 2 } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec StatusSpec
---@return string id
function define.status(name, spec) end

--- Changes a definition made by `define.status`, in this mod or another.
---@param id string
---@param changes StatusPatch
function patch.status(id, changes) end

--- The fields of `define.flag`.
---@class FlagPatch
---@field description? string|Change|false # What it means, for a player. Default: `""`.
---@field modifies? MonsterPatch|Change|false # What it changes in an entity that has it.

---@class FlagSpec: FlagPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A trait that entities list in `flags`. Behaviours and handlers ask for it, and it can change fields.
---
--- ```lua
--- define.flag("SWIFT", { description = "Moves half again as fast.", modifies = { speed = { multiply = 1.5 } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec FlagSpec
---@return string id
function define.flag(name, spec) end

--- Changes a definition made by `define.flag`, in this mod or another.
---@param id string
---@param changes FlagPatch
function patch.flag(id, changes) end

--- The fields of `define.terrain`.
---@class TerrainPatch
---@field name? string|Change # Required. What the player calls it.
---@field glyph? string|Change # Required. The character that shows it.
---@field colour? string|Change|false # The colour of the glyph. Default: `"#b0a590"`.
---@field background? string|Change|false # The colour behind the glyph.
---@field icon? "anvil"|"apple"|"axe"|"bird"|"bone"|"book_open"|"bot"|"bow_arrow"|"bug"|"cat"|"chevrons_down"|"chevrons_up"|"circle_dot"|"coins"|"cross"|"crown"|"dog"|"door_open"|"droplet"|"drumstick"|"egg"|"eye"|"fish"|"flame"|"flask_round"|"gem"|"ghost"|"hammer"|"hard_hat"|"key_round"|"leaf"|"mountain"|"origami"|"package"|"paw_print"|"rat"|"scroll"|"shell"|"shield"|"shirt"|"skull"|"snail"|"snowflake"|"sparkles"|"sprout"|"squirrel"|"sword"|"swords"|"tornado"|"tree_deciduous"|"tree_pine"|"triangle_alert"|"turtle"|"user"|"venetian_mask"|"wand"|"waves"|"wind"|"worm"|"zap"|Change|false # Drawn in its colour in place of the glyph, while tiles are shown.
---@field tile? string|Tile|Change|false # A PNG of this mod, such as "tiles/wolf.png", or a cell of a sheet. It replaces the icon.
---@field solid? boolean|Change # Nothing walks through it. Default: `false`.
---@field opaque? boolean|Change # Nothing sees through it. Default: `false`.
---@field dangerous? boolean|Change # Travel and careful paths go round it. Default: `false`.
---@field opens_to? string|Change|false # Makes a solid terrain a door, which turns into this when opened. Id of: `terrain`.
---@field closes_to? string|Change|false # Makes it an open door, which turns into this when closed. Id of: `terrain`.
---@field on_enter? (fun(entity: Entity))|Change|false # Runs when an entity has moved onto the cell.
---@field on_bump? (fun(player: Entity, cell: Cell): Action|string|nil)|Change|false # Runs when a player walks into the solid cell, in place of opening it or being stopped. It returns what the player does.

---@class TerrainSpec: TerrainPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- What a cell is made of.
---
--- ```lua
--- define.terrain("moss", { name = "moss", glyph = ",", colour = "#6a8f4a" })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec TerrainSpec
---@return string id
function define.terrain(name, spec) end

--- Changes a definition made by `define.terrain`, in this mod or another.
---@param id string
---@param changes TerrainPatch
function patch.terrain(id, changes) end

--- The fields of `define.mark`.
---@class MarkPatch
---@field name? string|Change # Required. What the player calls it.
---@field colour? string|Change # Required. The colour that it washes over a cell.
---@field glyph? string|Change|false # Shown on cells that hold nothing else.
---@field dangerous? boolean|Change # Travel and paths go round its cells. Default: `false`.

---@class MarkSpec: MarkPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A sign on a cell, such as the warning of a blow to come.
---
--- ```lua
--- define.mark("doom", { name = "a falling shadow", colour = "#e04030", dangerous = true })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec MarkSpec
---@return string id
function define.mark(name, spec) end

--- Changes a definition made by `define.mark`, in this mod or another.
---@param id string
---@param changes MarkPatch
function patch.mark(id, changes) end

--- The fields of `define.layer`.
---@class LayerPatch
---@field name? string|Change # Required. What the player calls it.
---@field colour? string|Change # Required. The colour that it washes over a cell.
---@field glyph? string|Change|false # Shown on cells that hold nothing else.
---@field dangerous? boolean|Change # Travel and paths go round its cells. Default: `false`.
---@field spread? number|NumberChange|false # The share that flows to neighbouring cells each turn. From 0 to 1. Default: `0`.
---@field decay? number|NumberChange|false # The share that vanishes each turn. From 0 to 1. Default: `0`.
---@field floor? number|NumberChange|false # Less than this counts as none. At least 0. Default: `0.05`.
---@field on_turn? (fun(entity: Entity, amount: number))|Change|false # Runs each turn for each monster that stands in it.

---@class LayerSpec: LayerPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A saved number for each cell, such as gas or scent, which spreads and fades by itself. 1 is full colour.
---
--- ```lua
--- define.layer("smoke", { name = "smoke", colour = "#8a8a8a", spread = 0.4, decay = 0.05 })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec LayerSpec
---@return string id
function define.layer(name, spec) end

--- Changes a definition made by `define.layer`, in this mod or another.
---@param id string
---@param changes LayerPatch
function patch.layer(id, changes) end

--- The fields of `define.sheet`.
---@class SheetPatch
---@field file? string|Change # Required. A PNG of this mod, such as "tiles/sheet.png".
---@field size? integer|NumberChange|false # The side of a cell, in pixels. From 1 to 512. Default: `16`.
---@field width? integer|NumberChange|false # The width of a cell, in place of `size`. From 1 to 512.
---@field height? integer|NumberChange|false # The height of a cell, in place of `size`. From 1 to 512.
---@field margin? integer|NumberChange|false # The pixels before the first column, and above the first row. From 0 to 512. Default: `0`.
---@field spacing? integer|NumberChange|false # The pixels between cells. From 0 to 512. Default: `0`.
---@field turns_tiles_on? boolean|Change # A player who has not chosen glyphs or tiles sees tiles. Default: `true`.

---@class SheetSpec: SheetPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A PNG that is cut into cells, for the `tile` of an entity or a terrain.
---
--- ```lua
--- define.sheet("tiles", { file = "tiles/sheet.png", size = 16 })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec SheetSpec
---@return string id
function define.sheet(name, spec) end

--- Changes a definition made by `define.sheet`, in this mod or another.
---@param id string
---@param changes SheetPatch
function patch.sheet(id, changes) end

--- The fields of `define.sound`.
---@class SoundPatch
---@field file? string|Change|false # A WAV, OGG, MP3 or FLAC of this mod, such as "sounds/coin.ogg", played in place of the synthesiser.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise"|Change|false # The tone, from the softest to the harshest. Default: `"triangle"`.
---@field frequency? number|NumberChange|false # The pitch that it starts at, in hertz. From 20 to 8000. Default: `440`.
---@field attack? number|NumberChange|false # The seconds in which it swells. From 0 to 2. Default: `0`.
---@field sustain? number|NumberChange|false # The seconds for which it then holds. From 0 to 2. Default: `0.05`.
---@field release? number|NumberChange|false # The seconds in which it then dies away. From 0 to 3. Default: `0.15`.
---@field slide? number|NumberChange|false # The semitones by which the pitch glides, from start to end. From -48 to 48. Default: `0`.
---@field notes? integer|NumberChange|false # Notes in a row. The last starts as the release does. From 1 to 8. Default: `1`.
---@field jump? number|NumberChange|false # The semitones from each of those notes to the next. From -24 to 24. Default: `5`.
---@field vibrato? number|NumberChange|false # The semitones by which the pitch wavers. From 0 to 12. Default: `0`.
---@field vibrato_rate? number|NumberChange|false # How many times a second it wavers. From 1 to 60. Default: `8`.
---@field noise? number|NumberChange|false # The share of hiss in the tone. From 0 to 1. Default: `0`.
---@field muffle? number|NumberChange|false # How much of the treble is taken out. From 0 to 1. Default: `0`.
---@field echo? number|NumberChange|false # The seconds between its echoes, or 0 for none. From 0 to 0.5. Default: `0`.
---@field volume? number|NumberChange|false # How loud it is on its own cell. From 0 to 2. Default: `1`.
---@field range? integer|NumberChange|false # The steps at which it has faded to nothing. From 1 to 200. Default: `12`.
---@field pitch_variation? number|NumberChange|false # Each playing is up to this many semitones higher or lower. From 0 to 12. Default: `0`.

---@class SoundSpec: SoundPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Something for players to hear, from a file or from the synthesiser. It never changes the game.
---
--- ```lua
--- define.sound("chime", { wave = "sine", frequency = 880, notes = 2, release = 0.4 })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec SoundSpec
---@return string id
function define.sound(name, spec) end

--- Changes a definition made by `define.sound`, in this mod or another.
---@param id string
---@param changes SoundPatch
function patch.sound(id, changes) end

--- The fields of `define.dialogue`.
---@class DialoguePatch
---@field title? string|Change|false # Its heading, in place of the speaker's name.
---@field start? string|(string|DialogueBranch)[]|Change|false # The first node, or a list of which the first that holds is. Default: `"start"`.
---@field nodes? table<string, DialogueNode>|MapChange|false # Its nodes, by name. Default: `{}`.
---@field choices? AddedChoice[]|ListChange|false # More choices, offered before a node's last. A patch adds to these without replacing the node. Default: `{}`.
---@field script? (fun(player: Entity, speaker?: Entity))|Change|false # In place of nodes: runs from top to bottom, and waits in `say` and `ask`.

---@class DialogueSpec: DialoguePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A conversation, as nodes or as a script. A monster's `dialogue` starts it, and so does `player:start_dialogue`.
---
--- ```lua
--- define.dialogue("hermit", {
---   nodes = {
---     start = { text = "Who goes there?", choices = { { text = "A friend.", next = "friend" }, { text = "Nobody." } } },
---     friend = { text = "Then sit by the fire." },
---   },
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec DialogueSpec
---@return string id
function define.dialogue(name, spec) end

--- Changes a definition made by `define.dialogue`, in this mod or another.
---@param id string
---@param changes DialoguePatch
function patch.dialogue(id, changes) end

--- The fields of `define.quest`.
---@class QuestPatch
---@field title? string|Change # Required. Its heading in the journal.
---@field description? string|Change|false # What the journal says of it at every stage. Default: `""`.
---@field stages? QuestStage[]|ListChange # Required. In order. A quest can skip some, but never goes back.

---@class QuestSpec: QuestPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A task in stages. Each player's journal lists those of all mods.
---
--- ```lua
--- define.quest("rats", {
---   title = "Rats in the Cellar",
---   stages = {
---     { id = "hunt", text = "Clear the cellar." },
---     { id = "cleared", text = "The cellar is quiet.", ends = "done" },
---   },
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec QuestSpec
---@return string id
function define.quest(name, spec) end

--- Changes a definition made by `define.quest`, in this mod or another.
---@param id string
---@param changes QuestPatch
function patch.quest(id, changes) end

--- The fields of `define.timer`.
---@class TimerPatch
---@field run? (fun(data: table, owner?: Entity): integer|nil)|Change # Required. Runs when the time is up.

---@class TimerSpec: TimerPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Code to run later, under a name by which it can be cancelled, patched or renamed.
---
--- ```lua
--- define.timer("toll", {
---   run = function(data, owner)
---     message("A bell tolls.")
---     return 50
---   end,
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec TimerSpec
---@return string id
function define.timer(name, spec) end

--- Changes a definition made by `define.timer`, in this mod or another.
---@param id string
---@param changes TimerPatch
function patch.timer(id, changes) end

--- The fields of `define.event`.
---@class EventPatch
---@field doc? string|Change|false # One line that says when it happens. Default: `""`.
---@field cancellable? boolean|Change # Its handlers run at once, and can cancel what was about to happen. Default: `false`.
---@field fields? table<string, Schema>|MapChange|false # What it carries. Default: `{}`.

---@class EventSpec: EventPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- An event of a mod's own, for `emit` and `on`.
---
--- ```lua
--- define.event("alarm", { fields = { raiser = { type = "handle" } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec EventSpec
---@return string id
function define.event(name, spec) end

--- Changes a definition made by `define.event`, in this mod or another.
---@param id string
---@param changes EventPatch
function patch.event(id, changes) end

--- The fields of `define.command`.
---@class CommandPatch
---@field label? string|Change # Required. How the list of keys names it.
---@field keys? string[]|ListChange|false # Its keys, such as "g", ">", "Enter" or "Space". Default: `{}`.
---@field hidden? boolean|Change # It is left out of the list of keys, as for one that only buttons give. Default: `false`.
---@field repeats? boolean|Change # It is given again until it is refused, danger shows or a key is pressed. Default: `false`.
---@field interrupt? boolean|Change # On the clock `sequential_interrupts`, players who wait can give it too. Default: `false`.
---@field built_in? "north_west"|"north"|"north_east"|"west"|"east"|"south_west"|"south"|"south_east"|"look"|"target"|"map"|"log"|"help"|"save_and_quit"|"confirm"|"cancel"|"next"|"here"|Change|false # A function of the front end, whose default keys `keys` replaces.
---@field opens? string|Change|false # A `screen` panel to open, which gets the answers too. Id of: `panel`.
---@field prompts? Prompt[]|ListChange|false # Asked in order. A direction is `{ dx, dy }`, a cell `{ x, y }`, and a target the monster seen there or else the cell. Default: `{}`.
---@field run? (fun(player: Entity, first?: any, second?: any): Action|string|nil)|Change|false # Returns what the player does.

---@class CommandSpec: CommandPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Something that a player can order, with its keys and the questions to ask first.
---
--- ```lua
--- define.command("pray", {
---   label = "Pray",
---   keys = { "p" },
---   run = function(player)
---     message("Nothing answers.")
---     return act.wait()
---   end,
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec CommandSpec
---@return string id
function define.command(name, spec) end

--- Changes a definition made by `define.command`, in this mod or another.
---@param id string
---@param changes CommandPatch
function patch.command(id, changes) end

--- The fields of `define.panel`.
---@class PanelPatch
---@field title? string|Change|false # Its heading. Default: `""`.
---@field order? integer|NumberChange|false # Lower comes first. Default: `0`.
---@field place? "side"|"main"|"screen"|"examine"|"ending"|"start"|Change|false # Beside the map, in place of it for a player on no level, opened by a command, shown while looking, after the game, or once before it. Default: `"side"`.
---@field keys? string[]|ListChange|false # For `examine`: it shows only once one of these is pressed. Default: `{}`.
---@field draw? (fun(player: Entity, first?: any, second?: any): nil|(string|TextWidget|HeadingWidget|BarWidget|ListWidget|TableWidget|ButtonWidget|ChartWidget|PlotWidget|MapWidget|TreeWidget|GroupWidget)[])|Change # Required. Returns its widgets. A string is a line of text. A `screen` gets its command's answers, and `examine` the entity looked at, or else the cell, and then the cell.

---@class PanelSpec: PanelPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A part of the screen, described as data. Drawing it can read the world but not change it.
---
--- ```lua
--- define.panel("luck", {
---   title = "Luck",
---   draw = function(player) return { { type = "bar", label = "Luck", value = state.luck, max = 10 } } end,
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec PanelSpec
---@return string id
function define.panel(name, spec) end

--- Changes a definition made by `define.panel`, in this mod or another.
---@param id string
---@param changes PanelPatch
function patch.panel(id, changes) end

--- The fields of `define.game`.
---@class GamePatch
---@field title? string|Change # Required. The name that players see.
---@field description? string|Change|false # A line about it, for the chooser of games. Default: `""`.
---@field choices? GameChoice[]|ListChange|false # Asked before a new game. `world.choices` holds the answers. Default: `{}`.
---@field saves? "free"|"suspend"|Change|false # With `suspend`, a character has one moving save, and no way back. Default: `"free"`.
---@field player? string|Change # Required. What each player is. Id of: `monster`.
---@field players? integer|NumberChange|false # How many players there usually are. From 1 to 16. Default: `1`.
---@field min_players? integer|NumberChange|false # The fewest that a new game can have; by default `players`. From 1 to 16.
---@field max_players? integer|NumberChange|false # The most that a new game can have; by default `players`. From 1 to 16.
---@field computers? integer|NumberChange|false # How many of the players are usually computers: the last. From 0 to 15. Default: `0`.
---@field start? string|Change|false # Where players begin. Without one they stand on no level. Id of: `branch`.
---@field start_depth? integer|NumberChange|false # The level of `start` on which they begin; by default its first. From 1 to 9007199254740991.
---@field clock? "speed"|"slow_tick"|"fast_tick"|"real_time"|"continuous"|"simultaneous"|"simultaneous_timeout"|"sequential"|"sequential_interrupts"|"accumulated"|Change|false # How time passes. With `speed`, each entity acts at its own pace. Default: `"speed"`.
---@field clocks? ("speed"|"slow_tick"|"fast_tick"|"real_time"|"continuous"|"simultaneous"|"simultaneous_timeout"|"sequential"|"sequential_interrupts"|"accumulated")[]|ListChange|false # Other clocks that a player can pick for a new game. Default: `{}`.
---@field interval? number|NumberChange|false # The seconds between two ticks of `clock`, in place of its usual. From 0.05 to 604800.
---@field catch_up? integer|NumberChange|false # The most ticks that are played for an absence. From 1 to 10000. Default: `100`.
---@field turn_cap? integer|NumberChange|false # The most accumulated turns that a player can hold. From 1 to 10000. Default: `20`.
---@field tick? (fun(amount: number, player?: Entity, scope: "all"|"player"|"unowned", whole: boolean))|Change|false # Moves the game on, whenever the clock says.
---@field move? (fun(player: Entity, dx: integer, dy: integer): Action|nil)|Change|false # Chooses what a direction key or a step of travel does; by default `act.move`.
---@field bot? (fun(player: Entity, memory: table): Action|nil)|Change|false # Plays for computers, and for people in previews and `tallow run`. Passing ends the turn. Without it, the player's `behaviours` do.
---@field outfit? (fun(player: Entity, level: integer, gear: Entity[]))|Change|false # Readies a new player for the arena: brings them to `level`, and puts on the `gear` that they have been given.
---@field scenario_legend? table<string, string>|MapChange|false # The terrain that each character means in a `scenario`. Without it, `#`, `.`, `+`, `<` and `>` come from the game's styles. Id of: `terrain`. Default: `{}`.
---@field defaults? GameDefaults|Change|false # A game on a map gets each of these unless it seems to have its own. `true` keeps one, and `false` refuses it.

---@class GameSpec: GamePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A whole game. A mod defines at most one, and other mods add to it.
---
--- ```lua
--- define.game("delve", { title = "Delve", player = "hero", start = "mines" })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec GameSpec
---@return string id
function define.game(name, spec) end

--- Changes a definition made by `define.game`, in this mod or another.
---@param id string
---@param changes GamePatch
function patch.game(id, changes) end

--- The fields of `define.migration`.
---@class MigrationPatch
---@field renames? table<string, table<string, string>>|MapChange|false # For each kind, old ids and their new ones. Write another mod's in full. Default: `{}`.
---@field fields? table<string, table<string, string>>|MapChange|false # For each kind of entity, old names of declared fields and their new ones. Default: `{}`.
---@field run? (fun())|Change|false # Runs once the renames are made. It can read saved fields that are no longer declared, or no longer fit.

---@class MigrationSpec: MigrationPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Brings a save from an older version of the mod up to date. Each runs once for a save, in the order defined.
---
--- ```lua
--- define.migration("rats_renamed", {
---   renames = { monster = { rat = "base:giant_rat" } },
---   fields = { monster = { eyesight = "sight" } },
---   run = function() state.rats, state.vermin = state.vermin, nil end,
--- })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec MigrationSpec
---@return string id
function define.migration(name, spec) end

--- Changes a definition made by `define.migration`, in this mod or another.
---@param id string
---@param changes MigrationPatch
function patch.migration(id, changes) end

--- The fields of `define.layout`.
---@class LayoutPatch
---@field description? string|Change|false # One line on the kind of place that it makes.
---@field params? table<string, Schema>|MapChange|false # Its knobs. Each becomes a key of a recipe, and a slider or a menu. Default: `{}`.
---@field xsize? integer|NumberChange|false # The width of the level when the recipe gives none. From 10 to 1000.
---@field ysize? integer|NumberChange|false # The height of the level when the recipe gives none. From 10 to 1000.
---@field symmetry? integer|NumberChange|false # When the recipe gives none: 0 picks one, 1 none, 2 left-right, 3 top-bottom, 4 both. From 0 to 4. Default: `1`.
---@field min_size? integer|NumberChange|false # The shortest side that it can draw on. To leave it that much, expand2x and then symmetry are dropped. From 3 to 1000. Default: `10`.
---@field random_pick? boolean|Change # A recipe that names no layout may get this one. Default: `false`.
---@field generate? (fun(grid: Grid, params: table, rng: Rng))|Change # Required. Draws on the grid, which starts as solid wall.

---@class LayoutSpec: LayoutPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Draws the walls, floors and doors of a level.
---
--- ```lua
--- define.layout("hall", { generate = function(grid, params, rng) grid:fill("floor") end })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec LayoutSpec
---@return string id
function define.layout(name, spec) end

--- Changes a definition made by `define.layout`, in this mod or another.
---@param id string
---@param changes LayoutPatch
function patch.layout(id, changes) end

--- The fields of `define.recipe`.
---@class RecipePatch
---@field layoutstyle? string|Change|false # The layout that draws the level. Unset: a random one.
---@field xsize? integer|NumberChange|false # The width in cells. Unset: the layout's own, or random from 10 to 70. From 10 to 1000.
---@field ysize? integer|NumberChange|false # The height in cells. Unset: the layout's own, or random from 10 to 70. From 10 to 1000.
---@field symmetry? integer|NumberChange|false # 1 none, 2 left-right mirror, 3 top-bottom mirror, 4 both. 0 leaves it to the layout. From 0 to 4.
---@field expand2x? boolean|Change # Builds small and spreads out, so that corridors are 3 wide and thin walls stay thin.
---@field layoutoptions1? integer|NumberChange|false # A sum of options, for a layout that has this param. From 0 to 511.
---@field layoutoptions2? integer|NumberChange|false # A second option, such as the rings of an onion. From 0 to 1000.
---@field maze_type? integer|NumberChange|false # 0 mostly open, 1 sparse, 2 braided, 3 closed. Unset: random. From 0 to 3.
---@field cave_type? integer|NumberChange|false # 0 rough, 1 curving corridors, 2 chambers, 3 wide halls. Unset: random. From 0 to 3.
---@field floorstyle? string|Change|false # The style that gives the floor. Unset: a random one.
---@field wallstyle? string|Change|false # The style that gives the walls; none leaves out inner walls and doors. Unset: a random one.
---@field doorstyle? string|Change|false # The style that gives each door; none leaves doorways open. Unset: a random one.
---@field monsterstyle? string|Change|false # The style that gives each monster, or none. Unset: a random one.
---@field treasurestyle? string|Change|false # The style that gives each treasure, or none. Unset: the game's own.
---@field decorstyle? string|Change|false # The style that gives each piece of decor, or none. Unset: a random one.
---@field exitstyle? string|Change|false # The style that gives each exit, or none. Unset: a random one.
---@field multiple_floors? boolean|Change # Draws a floor for each room, and not one for the level.
---@field treasureoptions? integer|NumberChange|false # A sum of 1 concentrated, 2 hidden doors, 4 locked chest, 8 locked doors, 16 trapped, 32 half, 64 twice. 0 is random. From 0 to 127.
---@field vaults? integer|NumberChange|false # How many vaults to try to fit in. Unset: none, or 1 if vault_tags asks for some. From 0 to 100.
---@field vault_tags? string|string[]|Change|false # Its vaults have any of these tags, and none of those with a - in front. Unset: any vault.
---@field difficulty? integer|NumberChange|false # Fixes the difficulty. 0: the level's number times difficulty_increase. From 0 to 10000.
---@field difficulty_increase? number|NumberChange|false # Difficulty for each level. Unset: 1. From 0 to 100.
---@field darkness? integer|NumberChange|false # How many cells shorter sight is. From 0 to 5.
---@field outdoor? boolean|Change # The level is fully lit.
---@field dungeon_name? string|Change|false # The name that the player sees.
---@field dungeon_level? integer|NumberChange|false # The number of the first level. Unset: 1. From 0 to 10000.
---@field dungeon_depth? integer|NumberChange|false # A level whose number is below this leads to a further one. From 0 to 10000.
---@field orientation? integer|NumberChange|false # How exits look: 1 descending, 2 ascending, 3 to 6 level. 0 is random. From 0 to 6.
---@field final_map? string|Change|false # The drawn map that the last level leads to.
---@field exit_on_final_map? boolean|Change # Whether the final map gets a way back when it draws none. Unset: yes.
---@field fixed_map? string|Change|false # A drawn map that stands in for the layout.
---@field random_seed? string|Change|false # Fixes the levels, unless a seed is asked for.
---@field seed_name? string|Change|false # Seeds its levels in place of its id, so that a copy has the same ones. It is not inherited.
---@field params? table<string, any>|MapChange|false # Values for the layout's own params. Default: `{}`.
---@field goals? table<string, string|number|boolean|GoalRange>|MapChange|false # What a level must measure, such as `{ route_length = "80-140" }`. It is made again until it does. Default: `{}`.

---@class RecipeSpec: RecipePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A layout, a size and styles, from which a level or a chain of levels is made.
---
--- ```lua
--- define.recipe("warren", { layoutstyle = "cave", xsize = 60, ysize = 30, dungeon_depth = 3 })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec RecipeSpec
---@return string id
function define.recipe(name, spec) end

--- Changes a definition made by `define.recipe`, in this mod or another.
---@param id string
---@param changes RecipePatch
function patch.recipe(id, changes) end

--- The fields of `define.vault`.
---@class VaultPatch
---@field name? string|Change|false # What the player calls it, as a whole map.
---@field rows? string[]|ListChange # Required. The drawing: # wall, . floor, D door, < entry, > exit, and space for nothing.
---@field legend? table<string, string|Spec>|MapChange|false # What each further character stands for. Default: `{}`.
---@field weight? number|NumberChange|false # Its share among the vaults that fit. 0 is never, as for a whole map. At least 0. Default: `1`.
---@field min_depth? integer|NumberChange|false # The number of the first level that it may appear on. At least 0. Default: `0`.
---@field max_depth? integer|NumberChange|false # The number of the last level that it may appear on. At least 0.
---@field branches? string[]|ListChange|false # The branches that it appears in. Empty: anywhere. Id of: `branch`. Default: `{}`.
---@field rotate? boolean|Change # It may be turned. A whole map never is. Default: `true`.
---@field mirror? boolean|Change # It may be mirrored. A whole map never is. Default: `true`.
---@field tags? string[]|ListChange|false # Words that a recipe's `vault_tags` and `grid:vault` can ask for. Default: `{}`.
---@field once? boolean|string|Change|false # At most one in a game. With a name: at most one of all the vaults that give that name. Default: `false`.
---@field vary? string[]|ListChange|false # Lines that change the drawing each time that it is placed, such as "substitute ? with . or #" and "shuffle a b". Default: `{}`.
---@field connect? boolean|Change # Digs a way to each part of it that is closed off, or fills that if it is small and holds no treasure. Default: `false`.

---@class VaultSpec: VaultPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A drawn room to fit into levels, or a whole drawn map.
---
--- ```lua
--- define.vault("niche", { rows = { "###", "#$#", "#D#" }, legend = { ["$"] = { random = "treasure" } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec VaultSpec
---@return string id
function define.vault(name, spec) end

--- Changes a definition made by `define.vault`, in this mod or another.
---@param id string
---@param changes VaultPatch
function patch.vault(id, changes) end

--- The fields of `define.branch`.
---@class BranchPatch
---@field name? string|Change|false # What the player calls its levels, unless a recipe has a dungeon_name.
---@field recipes? string[]|ListChange # Required. Its levels, in order. Each recipe gives its whole chain. Id of: `recipe`.
---@field entrance? Entrance|Change|false # Where a side exit leads into this branch.
---@field seed_name? string|Change|false # Seeds its levels in place of its id, so that they outlast a rename. It is not inherited.
---@field boss? string|Change|false # Killing it in this branch wins the seal. Id of: `monster`.
---@field seal? string|Change|false # The name of what its boss yields. Default: `"seal"`.
---@field ends_game? boolean|Change # Killing its boss wins the game. Default: `false`.
---@field opened_by? string[]|ListChange|false # It is shut until the seal of any one of these is won. Id of: `branch`. Default: `{}`.

---@class BranchSpec: BranchPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A run of levels, which may be entered from another branch.
---
--- ```lua
--- define.branch("mine", { recipes = { "mine" }, entrance = { branch = "base:fortress", min_depth = 2, max_depth = 3 } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec BranchSpec
---@return string id
function define.branch(name, spec) end

--- Changes a definition made by `define.branch`, in this mod or another.
---@param id string
---@param changes BranchPatch
function patch.branch(id, changes) end

--- The fields of `define.floor_style`.
---@class FloorStylePatch
---@field choices? (string|{ id: string, weight?: number })[]|ListChange # Required. Terrains to draw from: ids, or `{ id = "moss", weight = 3 }`.
---@field frequency? number|NumberChange|false # Its share when a recipe names no style. 0 is never. At least 0. Default: `1`.

---@class FloorStyleSpec: FloorStylePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Terrains for a recipe's floorstyle. One is drawn for the level, or with multiple_floors for each room.
---
--- ```lua
--- define.floor_style("marsh", { choices = { "mud", { id = "reeds", weight = 2 } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec FloorStyleSpec
---@return string id
function define.floor_style(name, spec) end

--- Changes a definition made by `define.floor_style`, in this mod or another.
---@param id string
---@param changes FloorStylePatch
function patch.floor_style(id, changes) end

--- The fields of `define.wall_style`.
---@class WallStylePatch
---@field choices? (string|{ id: string, weight?: number })[]|ListChange # Required. Terrains to draw from: ids, or `{ id = "moss", weight = 3 }`.
---@field frequency? number|NumberChange|false # Its share when a recipe names no style. 0 is never. At least 0. Default: `1`.

---@class WallStyleSpec: WallStylePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Terrains for a recipe's wallstyle. One is drawn for the level.
---
--- ```lua
--- define.wall_style("ice", { choices = { "ice_wall" } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec WallStyleSpec
---@return string id
function define.wall_style(name, spec) end

--- Changes a definition made by `define.wall_style`, in this mod or another.
---@param id string
---@param changes WallStylePatch
function patch.wall_style(id, changes) end

--- The fields of `define.door_style`.
---@class DoorStylePatch
---@field choices? (string|{ id: string, weight?: number })[]|ListChange # Required. Terrains to draw from: ids, or `{ id = "moss", weight = 3 }`.
---@field frequency? number|NumberChange|false # Its share when a recipe names no style. 0 is never. At least 0. Default: `1`.

---@class DoorStyleSpec: DoorStylePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Terrains for a recipe's doorstyle. One is drawn for each door.
---
--- ```lua
--- define.door_style("gates", { choices = { "portcullis" } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec DoorStyleSpec
---@return string id
function define.door_style(name, spec) end

--- Changes a definition made by `define.door_style`, in this mod or another.
---@param id string
---@param changes DoorStylePatch
function patch.door_style(id, changes) end

--- The fields of `define.decor_style`.
---@class DecorStylePatch
---@field choices? (string|{ id: string, weight?: number })[]|ListChange # Required. Terrains to draw from: ids, or `{ id = "moss", weight = 3 }`.
---@field density? number|NumberChange|false # The share of the floor that it covers. From 0 to 1. Default: `0.03`.
---@field frequency? number|NumberChange|false # Its share when a recipe names no style. 0 is never. At least 0. Default: `1`.

---@class DecorStyleSpec: DecorStylePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Terrains for a recipe's decorstyle, scattered over the floor. Decor never blocks.
---
--- ```lua
--- define.decor_style("fungal", { choices = { "toadstools" }, density = 0.08 })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec DecorStyleSpec
---@return string id
function define.decor_style(name, spec) end

--- Changes a definition made by `define.decor_style`, in this mod or another.
---@param id string
---@param changes DecorStylePatch
function patch.decor_style(id, changes) end

--- The fields of `define.exit_style`.
---@class ExitStylePatch
---@field up? (string|{ id: string, weight?: number })[]|ListChange # Required. Exits that lead up.
---@field down? (string|{ id: string, weight?: number })[]|ListChange # Required. Exits that lead down.
---@field level? (string|{ id: string, weight?: number })[]|ListChange|false # Onward exits that lead neither up nor down. Unset: those of `down`.
---@field frequency? number|NumberChange|false # Its share when a recipe names no style. 0 is never. At least 0. Default: `1`.

---@class ExitStyleSpec: ExitStylePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Terrains for a recipe's exitstyle. The recipe's orientation says which way the exits lead.
---
--- ```lua
--- define.exit_style("ropes", { up = { "rope_up" }, down = { "rope_down" } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec ExitStyleSpec
---@return string id
function define.exit_style(name, spec) end

--- Changes a definition made by `define.exit_style`, in this mod or another.
---@param id string
---@param changes ExitStylePatch
function patch.exit_style(id, changes) end

--- The fields of `define.monster_style`.
---@class MonsterStylePatch
---@field choices? (string|{ id: string, weight?: number })[]|ListChange|false # Monsters that belong by name. Default: `{}`.
---@field queries? (table<string, string|number|boolean|(string|number|boolean)[]>)[]|ListChange|false # Whatever matches one of these joins the style. Each gives fields, with a value or a list of values to accept. `false` accepts an unset field. Default: `{}`.
---@field strays? number|NumberChange|false # How likely any other monster is, where a member counts 1. From 0 to 1. Default: `0`.
---@field fallback? string|Change|false # The style to use while this one is empty. Unset: every monster. Id of: `monster_style`.
---@field frequency? number|NumberChange|false # Its share when a recipe names no style. 0 is never. At least 0. Default: `1`.

---@class MonsterStyleSpec: MonsterStylePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Monsters for a recipe's monsterstyle, narrowed to those nearest the level's difficulty.
---
--- ```lua
--- define.monster_style("haunted", { queries = { { type = "undead" }, { tags = "ghostly" } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec MonsterStyleSpec
---@return string id
function define.monster_style(name, spec) end

--- Changes a definition made by `define.monster_style`, in this mod or another.
---@param id string
---@param changes MonsterStylePatch
function patch.monster_style(id, changes) end

--- The fields of `define.treasure_style`.
---@class TreasureStylePatch
---@field choices? (string|{ id: string, weight?: number })[]|ListChange|false # Items that belong by name. Default: `{}`.
---@field queries? (table<string, string|number|boolean|(string|number|boolean)[]>)[]|ListChange|false # Whatever matches one of these joins the style. Each gives fields, with a value or a list of values to accept. `false` accepts an unset field. Default: `{}`.
---@field fallback? string|Change|false # The style to use while this one is empty. Unset: the game's own. Id of: `treasure_style`.

---@class TreasureStyleSpec: TreasureStylePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A treasure list for a recipe's treasurestyle. Items above the level's difficulty are rarer.
---
--- ```lua
--- define.treasure_style("cellar", { choices = { "gold" }, queries = { { tags = "potion" } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec TreasureStyleSpec
---@return string id
function define.treasure_style(name, spec) end

--- Changes a definition made by `define.treasure_style`, in this mod or another.
---@param id string
---@param changes TreasureStylePatch
function patch.treasure_style(id, changes) end

--- The fields of `define.furnishing`.
---@class FurnishingPatch
---@field key? string|Change|false # The item that opens a lock. Without it, treasure is never locked. Id of: `item`.
---@field chest? string|Change|false # The item that holds treasure. Without it, treasure lies on the floor. Id of: `item`.
---@field trapped_chest? table<string, any>|MapChange|false # The fields that make a chest a trapped one. Default: `{}`.
---@field traps? (string|{ id: string, weight?: number })[]|ListChange|false # Terrains to hide in the floor near trapped treasure. Default: `{}`.
---@field treasure? string|Change|false # The treasure of a recipe that names no style. Id of: `treasure_style`.
---@field hidden_doors? boolean|Change # Treasure may be behind a hidden door by chance. It is off in a plain dungeon, which has no way to search. Default: `true`.
---@field piles? table<string, integer>|MapChange|false # For items with a tag, the most in one pile at difficulty 1. At least 1. Default: `{}`.
---@field cells_per_monster? number|NumberChange|false # A level gets one monster for this many open cells. At least 1. Default: `70`.
---@field cells_per_treasure? number|NumberChange|false # A level gets one treasure for this many open cells. At least 1. Default: `110`.

---@class FurnishingSpec: FurnishingPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- What a game furnishes its levels with, besides styles. The last one loaded counts.
---
--- ```lua
--- define.furnishing("dungeon", { key = "key", chest = "chest", traps = { "dart_trap" } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec FurnishingSpec
---@return string id
function define.furnishing(name, spec) end

--- Changes a definition made by `define.furnishing`, in this mod or another.
---@param id string
---@param changes FurnishingPatch
function patch.furnishing(id, changes) end

--- The fields of `define.measure`.
---@class MeasurePatch
---@field name? string|Change|false # What Maps and the survey call it. Unset: its id.
---@field share? boolean|Change # It is 0 to 1, and is shown in per cent. Default: `false`.
---@field value? (fun(grid: Grid, level: MeasuredLevel): number|boolean|nil)|Change # Required. Gives the figure; true is 1 and false 0. The grid is a copy of the finished level, as a layout would see it.

---@class MeasureSpec: MeasurePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A figure that is taken of a level. Maps and the survey show it, and a recipe's `goal` can ask for it.
---
--- ```lua
--- define.measure("doors", { value = function(grid, level) return grid:count("door") end })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec MeasureSpec
---@return string id
function define.measure(name, spec) end

--- Changes a definition made by `define.measure`, in this mod or another.
---@param id string
---@param changes MeasurePatch
function patch.measure(id, changes) end

--- The fields of `define.cycle_pattern`.
---@class CyclePatternPatch
---@field short? ("lock"|"hidden"|"one_way"|"one_way_back"|"shortcut"|"key"|"guard"|"treasure"|"room"|CycleStep)[]|ListChange|false # What lies along the shorter arc, from the start on. Default: `{}`.
---@field long? ("lock"|"hidden"|"one_way"|"one_way_back"|"shortcut"|"key"|"guard"|"treasure"|"room"|CycleStep)[]|ListChange|false # What lies along the longer arc, from the start on. Default: `{}`.
---@field beyond? ("lock"|"hidden"|"one_way"|"one_way_back"|"shortcut"|"key"|"guard"|"treasure"|"room"|CycleStep)[]|ListChange|false # What lies between their meeting and the goal. Empty: they meet at the goal. Default: `{}`.
---@field weight? number|NumberChange|false # Its share of the picks. 0: only when asked for. From 0 to 1000000. Default: `1`.
---@field nests? boolean|Change # It may start from a room of another cycle. Otherwise it is only ever first. Default: `true`.
---@field hosts? boolean|Change # Other cycles may start from its rooms. Default: `true`.

---@class CyclePatternSpec: CyclePatternPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A loop for `grid:cycles`: two arcs from a start to a room where they meet, and what lies along each.
---
--- ```lua
--- define.cycle_pattern("toll", { short = { "lock" }, long = { "guard", "key", "shortcut" } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec CyclePatternSpec
---@return string id
function define.cycle_pattern(name, spec) end

--- Changes a definition made by `define.cycle_pattern`, in this mod or another.
---@param id string
---@param changes CyclePatternPatch
function patch.cycle_pattern(id, changes) end

--- The fields of `define.edit_line`.
---@class EditLinePatch
---@field field? string|Change|false # For a line that repeats, the field that it adds to: a list of names, a list of records made of `columns`, or text.
---@field columns? (string|Column)[]|ListChange|false # What each column fills, in order. Default: `{}`.

---@class EditLineSpec: EditLinePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- What one line of a monster edit file means. Its name is the line's letter.
---
--- ```lua
--- define.edit_line("W", { columns = { "level", { field = "max_hp", multiply = 10 } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec EditLineSpec
---@return string id
function define.edit_line(name, spec) end

--- Changes a definition made by `define.edit_line`, in this mod or another.
---@param id string
---@param changes EditLinePatch
function patch.edit_line(id, changes) end

--- The fields of `define.ecology`.
---@class EcologyPatch
---@field name? string|Change # Required. What the player calls it.

---@class EcologySpec: EcologyPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Where monsters live. Those of one ecology run to each other when they flee.
---
--- ```lua
--- define.ecology("marsh", { name = "the Marsh" })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec EcologySpec
---@return string id
function define.ecology(name, spec) end

--- Changes a definition made by `define.ecology`, in this mod or another.
---@param id string
---@param changes EcologyPatch
function patch.ecology(id, changes) end

--- The fields of `define.blow_effect`.
---@class BlowEffectPatch
---@field verb? string|Change|false # How a melee blow is told, if it has no verb of its own. Default: `"hits"`.
---@field element? string|Change|false # The element of its damage.
---@field status? string|Change|false # A status that it may give. Id of: `status`.
---@field chance? number|NumberChange|false # How often it gives that status. From 0 to 1. Default: `0.25`.
---@field turns? integer|NumberChange|false # How long that status lasts. At least 1. Default: `2`.
---@field on_hit? (fun(attacker: Entity, target: Entity, damage: integer))|Change|false # Runs when the blow has landed, with the health that it took.

---@class BlowEffectSpec: BlowEffectPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- What a blow does besides its damage.
---
--- ```lua
--- define.blow_effect("SCALD", { verb = "scalds", element = "fire", status = "dazed" })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec BlowEffectSpec
---@return string id
function define.blow_effect(name, spec) end

--- Changes a definition made by `define.blow_effect`, in this mod or another.
---@param id string
---@param changes BlowEffectPatch
function patch.blow_effect(id, changes) end

--- The fields of `define.spell`.
---@class SpellPatch
---@field name? string|Change|false # What the player calls it. Default: `"a spell"`.
---@field description? string|Change|false # What it does, for a player. Default: `""`.
---@field cost? integer|NumberChange|false # The mana that it takes from a player. At least 0. Default: `3`.
---@field aimed? boolean|Change # It needs a target that the caster sees. Default: `false`.
---@field useful? (fun(caster: Entity, target: Entity): boolean|nil)|Change|false # Whether a monster facing this enemy should cast it now. By default, always.
---@field cast? (fun(caster: Entity, target: Entity))|Change # Required. Casts it. If no target was given, that is the caster.

---@class SpellSpec: SpellPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- Magic, for monsters and players alike. The action `cast` casts one.
---
--- ```lua
--- define.spell("JEER", { cast = function(caster) caster:narrate("{The} {jeers|jeer}.") end })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec SpellSpec
---@return string id
function define.spell(name, spec) end

--- Changes a definition made by `define.spell`, in this mod or another.
---@param id string
---@param changes SpellPatch
function patch.spell(id, changes) end

--- The fields of `define.class`.
---@class ClassPatch
---@field plural? string|Change|false # By default, the English plural of its name.
---@field health? number|NumberChange|false # Its health is multiplied by this. At least 0.1. Default: `1.2`.
---@field accuracy? integer|NumberChange|false # Added to its accuracy. Default: `0`.
---@field evasion? integer|NumberChange|false # Added to its evasion. Default: `0`.
---@field armour? integer|NumberChange|false # Added to its armour. At least 0. Default: `0`.
---@field damage_bonus? integer|NumberChange|false # Added to its damage. Default: `0`.
---@field flags? string[]|ListChange|false # Added to its flags. Id of: `flag`. Default: `{}`.
---@field spells? string[]|ListChange|false # Added to its spells. Id of: `spell`. Default: `{}`.
---@field shoots? string|integer|Change|false # The damage of a missile that it gains. Dice, such as `"2d6+1"`.

---@class ClassSpec: ClassPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A trade that makes one monster in several tougher than its kin, and is added to its name.
---
--- ```lua
--- define.class("Veteran", { health = 2, accuracy = 1, flags = { "BEHAVE_BERSERK" } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec ClassSpec
---@return string id
function define.class(name, spec) end

--- Changes a definition made by `define.class`, in this mod or another.
---@param id string
---@param changes ClassPatch
function patch.class(id, changes) end

--- The fields of `define.race`.
---@class RacePatch
---@field name? string|Change # Required. What the player calls it.
---@field description? string|Change|false # What choosing it means. Default: `""`.
---@field modifies? MonsterPatch|Change|false # What it changes in a new adventurer. Default: `{}`.

---@class RaceSpec: RacePatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A people that the player can be of.
---
--- ```lua
--- define.race("giant", { name = "Giant", modifies = { max_hp = { add = 20 } } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec RaceSpec
---@return string id
function define.race(name, spec) end

--- Changes a definition made by `define.race`, in this mod or another.
---@param id string
---@param changes RacePatch
function patch.race(id, changes) end

--- The fields of `define.player_class`.
---@class PlayerClassPatch
---@field name? string|Change # Required. What the player calls it.
---@field description? string|Change|false # What choosing it means. Default: `""`.
---@field modifies? MonsterPatch|Change|false # What it changes in a new adventurer. Default: `{}`.
---@field gains? MonsterPatch|Change|false # What each new level changes. Default: `{}`.
---@field kit? string[]|ListChange|false # What it starts with. Id of: `item`. Default: `{}`.

---@class PlayerClassSpec: PlayerClassPatch
---@field extends? string # The id of the definition whose fields this one starts from.
---@field abstract? boolean # It is only there to be extended.

--- A class that the player can be of.
---
--- ```lua
--- define.player_class("beggar", { name = "Beggar", kit = { "base:apple" } })
--- ```
---@param name string # Its id will be `mod:name`.
---@param spec PlayerClassSpec
---@return string id
function define.player_class(name, spec) end

--- Changes a definition made by `define.player_class`, in this mod or another.
---@param id string
---@param changes PlayerClassPatch
function patch.player_class(id, changes) end

--- A new game has begun, and its players are in place; or this mod has joined a saved game.
---@class StartEvent: EventBase
---@field joined boolean # The game is under way, and only the mods that are new to it hear this.

--- A turn has passed.
---@class TurnEvent: EventBase
---@field turn integer # Its number.

--- The clock has ticked, and the game's own `tick` has run.
---@class TickEvent: EventBase
---@field amount number # How much of a tick has passed: 1, or less on the continuous clock. Scale rates by it.
---@field player? Entity # On a clock where each ticks alone, the player whose things move on.
---@field scope "all"|"player"|"unowned" # What moves on: everything, the player's, or nobody's.
---@field whole boolean # A whole tick ends here. Do now what cannot be done in part.

--- An entity has appeared.
---@class SpawnEvent: EventBase
---@field entity Entity # Whom it happened to.

--- An entity is about to take an exit. A handler can cancel it.
---@class LeaveEvent: EventBase
---@field entity Entity # Whom it happened to.
---@field branch? string # Where the exit leads; absent within a recipe's own chain. Id of: `branch`.
---@field depth integer # The level of that branch.
---@field refusal? string # Set this to bar the way, and to say why.

--- An entity has come onto a level, by an exit or at the start.
---@class ArriveEvent: EventBase
---@field entity Entity # Whom it happened to.
---@field level Level # Where it is now.
---@field first boolean # The level was made for this arrival.

--- An entity has walked one cell.
---@class MoveEvent: EventBase
---@field entity Entity # Whom it happened to.
---@field dx integer # Its step across.
---@field dy integer # Its step down.

--- A step has met a monster or a solid cell. Cancel it in place of the attack, the swap, the opening or the `on_bump`. A handler can cancel it.
---@class BumpEvent: EventBase
---@field entity Entity # Who steps.
---@field cell Cell # Where to.
---@field other? Entity # The monster in the way; absent for a solid cell.
---@field dx integer # The step across.
---@field dy integer # The step down.
---@field refusal? string # Set this to stop the step, and to say why.
---@field time number # The turns that it takes if it is cancelled: 0, unless you change it. From 0 to 100.

--- A monster or a player has heard a noise. Its behaviours' `on_noise` runs next.
---@class HearEvent: EventBase
---@field entity Entity # Who heard it.
---@field cell Cell # Where the noise was made.
---@field source? Entity # Who made it.
---@field label? string # What sort of noise it was.
---@field radius integer # The steps that it carries.
---@field steps integer # The steps that it took to get here.

--- An entity has spent time on an action, and all that followed from it has happened.
---@class ActedEvent: EventBase
---@field entity Entity # Whom it happened to.
---@field time number # The turns that it took at normal speed, like an action's `time`. Change it to hasten or slow the action. From 0 to 100.

--- A sleeper has woken.
---@class WakeEvent: EventBase
---@field entity Entity # Whom it happened to.

--- A melee attack is about to land. Cancel it for a miss. A handler can cancel it.
---@class AttackEvent: EventBase
---@field attacker Entity # Who strikes.
---@field target Entity # Who is struck.
---@field damage integer # Rolled from the attacker's `melee_damage`. At least 0.
---@field element? string # What sort of damage it is, in the game's own words, such as "fire".

--- A melee attack has landed.
---@class HitEvent: EventBase
---@field attacker Entity # Who strikes.
---@field target Entity # Who is struck.
---@field damage integer # The health lost.

--- An entity is about to lose health. Change `amount` for armour. A handler can cancel it.
---@class DamageEvent: EventBase
---@field target Entity # Who loses health.
---@field amount integer # How much. At least 0.
---@field source? Entity # Who is to blame.
---@field element? string # What sort of damage it is, in the game's own words, such as "fire".
---@field cause? string # What did it, for messages, such as "a dart trap".

--- An entity has lost health and lives.
---@class HurtEvent: EventBase
---@field target Entity # Who loses health.
---@field amount integer # How much. At least 0.
---@field source? Entity # Who is to blame.
---@field element? string # What sort of damage it is, in the game's own words, such as "fire".
---@field cause? string # What did it, for messages, such as "a dart trap".

--- A monster has died. It stays valid until the last handler has run.
---@class DeathEvent: EventBase
---@field victim Entity # Who died.
---@field killer? Entity # Who is to blame.
---@field element? string # What sort of damage it is, in the game's own words, such as "fire".
---@field cause? string # What did it, for messages, such as "a dart trap".
---@field overkill integer # The damage beyond what it took.
---@field corpse? string # What it will leave. Set it to nil for nothing. Id of: `corpse`.

--- A door or a container has been opened.
---@class OpenEvent: EventBase
---@field actor Entity # Who did it.
---@field container? Entity # Absent for a door.
---@field cell? Cell # Where the door is; absent for a container.
---@field lock? string # The lock that a key opened.

--- Something has been picked up.
---@class PickUpEvent: EventBase
---@field actor Entity # Who did it.
---@field item Entity # The item or corpse.
---@field count integer # How many joined the stack.

--- Something has been dropped.
---@class DropEvent: EventBase
---@field actor Entity # Who did it.
---@field item Entity # The item or corpse.

--- An item has been used, and is still there.
---@class UseEvent: EventBase
---@field actor Entity # Who did it.
---@field item Entity # The item or corpse.

--- A corpse is being eaten. Its effects run next.
---@class EatEvent: EventBase
---@field actor Entity # Who did it.
---@field corpse Entity # What is eaten.

--- A player's quest has begun, reached a stage or ended.
---@class QuestEvent: EventBase
---@field player Entity # Whose it is.
---@field quest string # Which one. Id of: `quest`.
---@field stage string # The stage that it is at.
---@field status "active"|"done"|"failed" # How it stands.

--- Hate has made two monsters enemies.
---@class BaseFeudEvent: EventBase
---@field hater Entity
---@field hated Entity

--- `noise.make` has been called. To learn of every noise, handle `hear`.
---@class BaseNoiseEvent: EventBase
---@field source Entity
---@field radius integer # The steps that it carries.

--- A blow or a missile has beaten its target's evasion, and is about to land. A handler can cancel it.
---@class BaseBlowEvent: EventBase
---@field attacker Entity
---@field target Entity
---@field method string # "hit" or "shoot".
---@field damage number # Before armour.
