import { mix, type Rgb } from "../../src/controls/colour.ts";

/** `play` leaves what is out of sight dim and cold, `revealed` only a little so, and `flat` lights all alike. */
export type Lighting = "play" | "revealed" | "flat";

const FLAME: Rgb = [255, 244, 222];

function ramp({ remembered, edge }: { remembered: Rgb; edge: Rgb }): Rgb[] {
  return Array.from({ length: 256 }, (_, light) => (light === 0 ? remembered : mix(edge, FLAME, light / 255)));
}

/** What to multiply a cell's colours by, for each value of `MapView.light`. */
export const LIGHT_RAMPS = {
  play: ramp({ remembered: [108, 116, 146], edge: [184, 140, 104] }),
  revealed: ramp({ remembered: [168, 172, 194], edge: [232, 196, 150] }),
};

/** The glow that a flame adds to what is near it, for each value of `MapView.light`. */
export const GLOW_RAMP: readonly Rgb[] = Array.from({ length: 256 }, (_, light) =>
  mix([0, 0, 0], [58, 34, 8], (light / 255) ** 2),
);
