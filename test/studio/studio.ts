import { contentHash } from "../../src/formats/mod/content-hash.ts";
import type { RecordingLimits } from "../../src/protocol/recording.ts";
import { createStudio } from "../../src/lab/studio/studio.ts";
import type { StartOptions } from "../../src/protocol/command.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import type { StudioFrame } from "../../src/protocol/studio.ts";
import { base, lines, mod, needs } from "../support/mods.ts";

export const VIEW = { reveal: true };

export const HOUND = `local PATIENCE = 3
local function quarry(self)
  local found = self:nearest({ enemy = true, unseen = true })
  return found
end
define.behaviour("count", { think = function(self, params, memory)
  memory.goes = (memory.goes or 0) + 1
end })
define.behaviour("hunt", { think = function(self)
  local prey = quarry(self)
  if world.turn < PATIENCE then return act.wait() end
  if self:distance_to(prey) > 1 then return act.move_towards(prey) end
  return act.move(0, -1)
end })
define.behaviour("rest", { needs_hurt = true, think = function() return act.wait() end })
define.behaviour("idle", { think = function() return act.wait() end })
define.monster("hound", { name = "Hound", glyph = "h", behaviours = { "count", "rest", "hunt", "idle" } })
`;

export const CORRIDOR: StartOptions = {
  seed: "1",
  stage: { rows: ["##############", "#@..........h#", "##############"], legend: { h: { id: "m:hound" } } },
};

export function withMod(files: string | Record<string, string> = HOUND): ModSet {
  return base(mod("m", files, needs("base")));
}

export function open(mods = withMod(), start = CORRIDOR, limits?: Partial<RecordingLimits>) {
  const studio = createStudio(limits);
  const { report, frame } = studio.start(mods, { ...start, ...VIEW });
  if (frame === undefined) throw new Error(lines(report.problems).join("\n"));
  const play = (count: number, driver: "waits" | "bot" = "waits") =>
    Array.from({ length: count }, () => studio.advance(driver, VIEW));
  return { studio, frame, play, hash: () => contentHash(studio.snapshot().bytes) };
}

export function houndIn({ map }: StudioFrame) {
  const hound = map?.entities.find(({ definition }) => definition === "m:hound");
  if (hound === undefined) throw new Error("There is no hound.");
  return hound;
}

export function at(line: number, condition?: string) {
  return { mod: "m", file: "init.lua", line, condition };
}
