-- Mazes with thin walls. The open ones grow walls into a room, and the closed ones grow passages into rock.

local OPEN, SPARSE, BRAIDED, CLOSED = 0, 1, 2, 3

define.layout("maze", {
  description = "Thin walls, from a few in an open hall to a maze with one route between any two cells.",
  symmetry = 0,
  min_size = 5,
  random_pick = true,
  params = {
    maze_type = {
      type = "integer",
      min = 0,
      max = 3,
      optional = true,
      doc = "0 mostly open, 1 sparse with larger spaces, 2 braided with few dead ends, 3 closed. Unset: random.",
    },
    layoutoptions1 = {
      type = "integer",
      min = 0,
      max = 1,
      optional = true,
      doc = "0 no effect, 1 closed unless maze_type is set.",
    },
  },
  generate = function(grid, params, rng)
    local maze_type = params.maze_type or params.layoutoptions1 == 1 and CLOSED or rng:int(OPEN, CLOSED)

    if maze_type == OPEN or maze_type == SPARSE then
      grid:fill("floor", grid.interior)
      -- Walls sprout from the border and from these posts, so that they reach the middle of a large level too.
      grid:scatter("wall", maze_type == OPEN and 0.01 or 0.003)
      grid:maze("wall", { share = maze_type == OPEN and 0.15 or 0.3, turn = 0.4, branch = 0.1 })
      grid:connect()
    else
      grid:maze("floor", { turn = 0.2, branch = 0.06 })
      if maze_type == BRAIDED then
        grid:braid()
        -- Most dead ends that are left are one cell deep, but a tiny maze cannot spare them.
        if math.min(grid.width, grid.height) >= 8 then grid:prune(1) end
      end
    end

    if rng:chance(0.5) then grid:doors({ where = "gaps", chance = 0.08 }) end
  end,
})
