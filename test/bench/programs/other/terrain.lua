-- An island from fractal gradient noise, with biomes by height and moisture.
local SIZE = 72
local floor = math.floor
local permutation, gradients = {}, {}
for i = 0, 255 do
  permutation[i] = (i * i * 2 + i * 167 + 13) % 256
end
for i = 0, 15 do
  gradients[i] = { x = math.cos(i * math.pi / 8), y = math.sin(i * math.pi / 8) }
end
local function fade(t)
  return t * t * t * (t * (t * 6 - 15) + 10)
end
local function lerp(a, b, t)
  return a + (b - a) * t
end
local function corner(ix, iy, dx, dy)
  local gradient = gradients[permutation[(permutation[ix & 255] + iy) & 255] & 15]
  return gradient.x * dx + gradient.y * dy
end
local function noise(x, y)
  local ix, iy = floor(x), floor(y)
  local dx, dy = x - ix, y - iy
  local u = fade(dx)
  local top = lerp(corner(ix, iy, dx, dy), corner(ix + 1, iy, dx - 1, dy), u)
  local bottom = lerp(corner(ix, iy + 1, dx, dy - 1), corner(ix + 1, iy + 1, dx - 1, dy - 1), u)
  return lerp(top, bottom, fade(dy))
end
local function fractal(x, y, octaves)
  local total, amplitude, frequency = 0, 1, 0.07
  for _ = 1, octaves do
    total = total + noise(x * frequency, y * frequency) * amplitude
    amplitude, frequency = amplitude * 0.5, frequency * 2
  end
  return total
end
local function biome(height, moisture)
  if height < -0.2 then return "sea" end
  if height > 0.35 then return "mountain" end
  return moisture > 0.1 and "forest" or moisture < -0.2 and "desert" or "plain"
end
return function()
  local heights, counts, sum = {}, {}, 0
  for y = 1, SIZE do
    for x = 1, SIZE do
      local shore = ((x - SIZE / 2) ^ 2 + (y - SIZE / 2) ^ 2) / SIZE ^ 2
      local height = math.max(-1, math.min(1, fractal(x, y, 4) + 0.2 - shore * 2))
      local name = biome(height, fractal(x + 100.5, y - 40.5, 2))
      heights[#heights + 1] = height
      counts[name] = (counts[name] or 0) + 1
    end
  end
  for _, height in ipairs(heights) do
    sum = sum + math.abs(height)
  end
  sum = floor(sum * 100)
  for name, count in pairs(counts) do
    sum = sum + name:byte() * count
  end
  return sum
end
