import type { Point } from "../../../../src/protocol/command.ts";
import type { GeneratedMap, MapOverlays, MapThing } from "../../../../src/protocol/maps.ts";
import { describeOneWay } from "../../../../src/protocol/one-way.ts";
import { counted } from "../../../ui/counted.ts";

const EXIT_NAMES = { back: "Way back to", onward: "Exit to", side: "Side exit to" };

/** All that there is to say of one cell, a line for each fact. */
export function describeCell(map: GeneratedMap, overlays: MapOverlays | undefined, at: Point): string[] {
  const cell = at.y * map.width + at.x;
  const isHere = ({ x, y }: Point): boolean => x === at.x && y === at.y;
  const look = map.looks[map.terrain[cell] ?? 0];
  const distance = overlays?.distances[cell] ?? -1;
  const facts = [
    distance > 0 && `${counted(distance, "step")} from the entry`,
    overlays?.route.includes(cell) && "on the route",
    overlays?.deadEnds.includes(cell) && "a dead end",
    overlays?.chokepoints.includes(cell) && "a chokepoint",
  ].filter((fact) => typeof fact === "string");
  return [
    `${look?.name} (${look?.id})${map.secrets.some(isHere) ? ", hidden" : ""}`,
    ...map.locks.filter(isHere).map(({ lock }) => `Locked: ${lock}`),
    ...(map.oneWays ?? []).filter(isHere).map((way) => `It ${way.isShortcut ? "" : "is "}${describeOneWay(way)}`),
    ...(isHere(map.entry) ? ["The entry"] : []),
    ...map.exits.filter(isHere).map(({ role, to }) => `${EXIT_NAMES[role]} level ${to.depth} of ${to.id}`),
    ...map.things.filter(isHere).map((thing) => `${describeThing(thing)} (${thing.id})`),
    ...(facts.length > 0 ? [facts.join(", ")] : []),
  ];
}

function describeThing({ name, fields: { count, lock, unlocks }, contents }: MapThing): string {
  return [
    typeof count === "number" && count > 1 ? `${name} × ${count}` : name,
    typeof lock === "string" && `locked: ${lock}`,
    typeof unlocks === "string" && `opens ${unlocks}`,
    contents.length > 0 && `with ${contents.map(describeThing).join("; ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}
