local listing = require("play.listing")
local treasure = require("things.treasure")

--- The shop in town. Its stock is what its keeper holds, and grows with the player's level.
---@class base.shop
local shop = {}

local STAPLES = { healing_potion = 4, ration = 5, escape_scroll = 2, recall_scroll = 2, true_sight_potion = 1 }
--- It pays this part of a thing's price.
local RESALE = 4

define.monster("shopkeeper", {
  name = "Shopkeeper",
  description = "Walk up to the counter to trade.",
  glyph = "@",
  colour = "#f0c840",
  type = "humanoid",
  frequency = 0,
  faction = 0,
  max_hp = 200,
  stationary = true,
  behaviours = {},
  on_bump = function(_, player)
    player:show("shop")
  end,
})

-- Or the whole stock would fall to whoever has the patience to throw spells at him.
on("damage", function(event)
  if not event.target:is("shopkeeper") then return end
  event.target:narrate("{The} ducks behind the counter.")
  event:cancel()
end)

---@param player Entity
---@return Entity?
local function keeper_by(player)
  return player:nearest({ def = "shopkeeper", within = 1 })
end

---@param keeper Entity
---@param level integer
local function restock(keeper, level)
  if keeper.data.stocked_for == level then return end
  keeper.data.stocked_for = level
  for _, item in ipairs(keeper:contents()) do
    item:remove()
  end
  for id, count in pairs(STAPLES) do
    keeper:give(id, { count = count })
  end
  for _, grade in ipairs({ 1, 1, 1, 1, 2, 2, 2, 3, 3 }) do
    treasure.give(keeper, grade, level + 1)
  end
end

on("arrive", function(event)
  for _, keeper in ipairs(event.level:entities({ def = "shopkeeper" })) do
    restock(keeper, event.entity.level)
  end
end, { only_players = true })

--- Moves one of a stack, or a single thing, to another holder.
---@param item Entity
---@param holder Entity
local function hand_over(item, holder)
  if item.count == 1 then
    holder:give(item)
  else
    item.count = item.count - 1
    holder:give(item.def)
  end
end

---@param player Entity
---@return Entity[]
function shop.stock(player)
  local keeper = keeper_by(player)
  return keeper and keeper:contents() or {}
end

---@param player Entity
---@return Entity[]
local function saleable(player)
  local items = {}
  for _, item in ipairs(keeper_by(player) and listing.carried(player) or {}) do
    if item:has_tag("treasure") and not item.equipped then items[#items + 1] = item end
  end
  return items
end

---@param player Entity
---@param price integer
local function pay(player, price)
  for _, purse in ipairs(player:contents({ def = "gold" })) do
    if purse.count > price then
      purse.count = purse.count - price
      return
    end
    price = price - purse.count
    purse:remove()
  end
end

--- Buys one, or says why not.
---@param player Entity
---@param item Entity
---@return string?
function shop.buy(player, item)
  local price = treasure.price(item)
  if listing.gold(player) < price then return "You cannot afford that." end
  pay(player, price)
  message(("You buy the %s for %d gold."):format(item.name, price))
  player:play_sound("coin")
  hand_over(item, player)
end

---@param item Entity
---@return integer
local function offer(item)
  return math.max(1, treasure.price(item) // RESALE)
end

---@param player Entity
---@param item Entity
function shop.sell(player, item)
  message(("You sell the %s for %d gold."):format(item.name, offer(item)))
  player:give("gold", { count = offer(item) })
  player:play_sound("coin")
  hand_over(item, assert(keeper_by(player)))
end

define.command("buy", {
  label = "Buy",
  hidden = true,
  prompts = { listing.prompt("Buy what?", "There is nothing for sale here.", shop.stock) },
  run = shop.buy,
})

define.command("sell", {
  label = "Sell",
  hidden = true,
  prompts = { listing.prompt("Sell what?", "You have nothing to sell here.", saleable) },
  run = shop.sell,
})

---@param items Entity[]
---@param command string
---@param price fun(item: Entity): integer
---@param purse? integer What cannot be afforded is disabled.
---@return table[]
local function rows(items, command, price, purse)
  local list = {}
  for index, item in ipairs(items) do
    list[index] = listing.row(item, {
      detail = price(item) .. " gold. " .. (listing.figures(item) or item.description),
      command = command,
      answers = { item },
      drag = item,
      disabled = purse and purse < price(item) and "You cannot afford that." or nil,
    })
  end
  return list
end

define.panel("shop", {
  title = "The Chandlery",
  place = "screen",
  draw = function(player)
    if not keeper_by(player) then return end
    local gold = listing.gold(player)
    local buying = { type = "list", items = rows(shop.stock(player), "buy", treasure.price, gold), on_drop = "sell" }
    local selling =
      { type = "list", items = rows(saleable(player), "sell", offer), on_drop = "buy", empty = "Nothing." }
    return {
      ("You have %d gold. New stock comes in as you gain levels."):format(gold),
      {
        type = "row",
        widgets = {
          { type = "column", widgets = { { type = "heading", text = "Buy" }, buying } },
          { type = "column", widgets = { { type = "heading", text = "Sell" }, selling } },
        },
      },
    }
  end,
})

define.command("shop", { label = "Trade", hidden = true, opens = "shop" })

return shop
