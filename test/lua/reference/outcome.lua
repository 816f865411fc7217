-- Runs a program, and describes all that it did in one line of ASCII. Both Luas run this file.

local function escape(byte)
  return ("\\%03d"):format(byte:byte())
end

local function describe(value, depth)
  local kind = math.type(value) or type(value)
  if kind == "float" then return value ~= value and "nan" or ("%.17gf"):format(value) end
  if kind == "string" then
    -- Addresses are the machine's, and the sign of NaN is the processor's.
    local text = value:gsub(": 0x%x+", ": address"):gsub("%-nan", "nan")
    return '"' .. text:gsub("[^ -~]", escape) .. '"'
  end
  if kind == "function" or kind == "thread" or (kind == "table" and depth > 2) then return kind end
  if kind ~= "table" then return tostring(value) end
  local entries = {}
  for key, item in next, value do
    entries[#entries + 1] = describe(key, depth + 1) .. "=" .. describe(item, depth + 1)
  end
  table.sort(entries)
  return "{" .. table.concat(entries, ",") .. "}"
end

return function(source)
  local log = {}
  local globals = setmetatable({}, { __index = _G })

  --- Records values, and passes them on.
  function globals.out(...)
    local values = table.pack(...)
    for i = 1, values.n do
      values[i] = describe(values[i], 0)
    end
    log[#log + 1] = table.concat(values, " ")
    return ...
  end

  --- Records what a call gives, or its error.
  function globals.try(...)
    globals.out(pcall(...))
  end

  --- Records a float whose last bits depend on the C library.
  function globals.near(x)
    log[#log + 1] = "~" .. describe(x, 0)
  end

  globals.try(assert(load(source, "=program", "t", globals)))
  return table.concat(log, " | ")
end
