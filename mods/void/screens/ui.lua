--- Short ways to write the widgets that every screen uses.
---@class void.ui
local ui = {}

ui.FAINT, ui.ALARM = "#a6967e", "#f4806e"

---@param text string
---@return table
function ui.heading(text)
  return { type = "heading", text = text }
end

---@param text string
---@return table
function ui.aside(text)
  return { type = "text", text = text, colour = ui.FAINT }
end

---@param label string
---@param command string
---@param answers any[]
---@param disabled? string
---@return table
function ui.button(label, command, answers, disabled)
  return { type = "button", label = label, command = command, answers = answers, disabled = disabled }
end

---@param type "row"|"column"
---@param widgets any[]
---@return table
function ui.group(type, widgets)
  return { type = type, widgets = widgets }
end

return ui
