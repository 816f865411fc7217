import type { Point } from "../../protocol/command.ts";
import { optional, required, t } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { entityType } from "../../sim/kinds/handles.ts";
import type { Level } from "../../sim/level.ts";
import { makeNoise, type Noise } from "../../sim/space/noise.ts";
import { type ApiMethod, membersOf, optionalRecord } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { cellInside, place } from "./places.ts";

const radius = required(
  t.integer({ min: 0, max: 10_000 }),
  "The steps that it carries: round corners and through unlocked doors, but not through walls.",
);
const label = optional(t.string(), 'What sort of noise it is, in the game\'s own words, such as "footstep".');

function make({ world, sandbox }: Session, noise: Noise & { readonly at: Point }): void {
  sandbox.charge(50 + makeNoise(world, noise));
}

export const ENTITY_NOISE: Readonly<Record<string, ApiMethod<Entity>>> = {
  make_noise: membersOf<Entity>().method({
    doc: "Makes a noise where it is, which the other monsters in earshot hear once the present action is done.",
    example: `self:make_noise(8)`,
    when: "changing",
    tells: true,
    params: { radius, options: optionalRecord("OwnNoise", "More about it.", { label }) },
    run(source, args, session) {
      const { level, x, y } = source.outermost;
      if (level !== undefined)
        make(session, { level, at: { x, y }, radius: args.radius, source, label: args.options?.label });
    },
  }),
};

export const LEVEL_NOISE: Readonly<Record<string, ApiMethod<Level>>> = {
  make_noise: membersOf<Level>().method({
    doc: "Makes a noise on a cell, which the monsters in earshot hear once the present action is done.",
    example: `level:make_noise({ x = 4, y = 7 }, 8, { label = "a pebble" })`,
    when: "changing",
    params: {
      cell: place("The cell, or an entity on it."),
      radius,
      options: optionalRecord("Noise", "More about it.", {
        source: optional(entityType, "Who is to blame. It does not hear its own noise."),
        label,
      }),
    },
    run(level, args, session) {
      const at = level.pointOf(cellInside(level, args.cell));
      make(session, { level, at, radius: args.radius, source: args.options?.source, label: args.options?.label });
    },
  }),
};
