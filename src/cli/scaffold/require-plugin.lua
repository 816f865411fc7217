-- A plugin for the Lua language server, which knows no module names with a colon. It has the server read
-- require("base:combat") as require("base.combat").

---@param _ string
---@param text string
---@return table[]? changes
function OnSetText(_, text)
  local changes = {}
  for start, name, finish in text:gmatch("require%s*%(?%s*[\"']()([%w_-]+:[%w_./-]+)()") do
    changes[#changes + 1] = { start = start, finish = finish - 1, text = (name:gsub("[:/]", ".")) }
  end
  return #changes > 0 and changes or nil
end
