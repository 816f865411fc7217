import { kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { entityType } from "./handles.ts";

const SHOWN = {
  name: required(t.string(), "What the player calls it."),
  colour: required(t.colour(), "The colour that it washes over a cell."),
  glyph: optional(t.glyph(), "Shown on cells that hold nothing else."),
  dangerous: defaulted(t.boolean(), false, "Travel and paths go round its cells."),
};

export const MARK = kind({
  name: "mark",
  doc: "A sign on a cell, such as the warning of a blow to come.",
  example: `define.mark("doom", { name = "a falling shadow", colour = "#e04030", dangerous = true })`,
  fields: SHOWN,
});

export const LAYER = kind({
  name: "layer",
  doc: "A saved number for each cell, such as gas or scent, which spreads and fades by itself. 1 is full colour.",
  example: `define.layer("smoke", { name = "smoke", colour = "#8a8a8a", spread = 0.4, decay = 0.05 })`,
  fields: {
    ...SHOWN,
    spread: defaulted(t.number({ min: 0, max: 1 }), 0, "The share that flows to neighbouring cells each turn."),
    decay: defaulted(t.number({ min: 0, max: 1 }), 0, "The share that vanishes each turn."),
    floor: defaulted(t.number({ min: 0 }), 0.05, "Less than this counts as none."),
    on_turn: optional(
      t.hook({ entity: entityType, amount: t.number() }),
      "Runs each turn for each monster that stands in it.",
    ),
  },
});
