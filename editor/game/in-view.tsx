import type { JSX } from "preact";
import { bearing, condition, playerOf, terrainAt, thingsInView } from "../../src/controls/description.ts";
import type { MapView } from "../../src/protocol/frame.ts";
import { DIRECTION_KEYS } from "../../src/protocol/keys.ts";
import { LookPicture } from "../render/look-picture.tsx";
import { isPlainFloor } from "../render/sprites.ts";
import { ItemText } from "../render/text.tsx";

const MOST_LISTED = 12;

/** What the canvas shows, in words: the things in sight and, for a screen reader, the terrain too. */
export function InView({ map }: { readonly map: MapView }): JSX.Element | null {
  const player = playerOf(map);
  if (!player) return null;
  const things = thingsInView(map).sort((a, b) => Number(b.hostile) - Number(a.hostile));
  const around = DIRECTION_KEYS.map(
    ({ dx, dy, name }) => `${name}: ${terrainAt(map, { x: player.x + dx, y: player.y + dy })?.name ?? "unknown"}`,
  );
  return (
    <div class="game-panel" role="group" aria-label="In view">
      <h2 class="caption">In view</h2>
      {things.length === 0 && <p class="faint">Nothing but the dark.</p>}
      <ul class="game-list">
        {things.slice(0, MOST_LISTED).map((thing) => (
          <li key={thing.id}>
            <LookPicture entity={thing} />
            <ItemText item={{ text: thing.name, detail: bearing(player, thing) }} />
            {thing.health && <span class="game-condition"> {condition(thing)}</span>}
          </li>
        ))}
      </ul>
      {things.length > MOST_LISTED && <p class="faint">and {things.length - MOST_LISTED} more</p>}
      <p class="visually-hidden">
        Underfoot: {terrainAt(map, player)?.name}. Around you, {around.join(", ")}. {landmarks(map).join(" ")}
      </p>
    </div>
  );
}

/** The nearest cell in sight of each terrain that is neither wall nor plain floor, such as doors and stairs. */
function landmarks(map: MapView): string[] {
  const player = playerOf(map);
  if (!player) return [];
  const nearest = new Map<string, { readonly distance: number; readonly text: string }>();
  map.light.forEach((light, index) => {
    const look = light > 0 ? map.looks[(map.terrain[index] ?? 0) - 1] : undefined;
    if (!look || look.solid || isPlainFloor(look)) return;
    const cell = { x: index % map.width, y: Math.floor(index / map.width) };
    const distance = Math.hypot(cell.x - player.x, cell.y - player.y);
    if (distance < (nearest.get(look.name)?.distance ?? Infinity)) {
      nearest.set(look.name, { distance, text: `${look.name}: ${bearing(player, cell)}.` });
    }
  });
  return [...nearest.values()].map(({ text }) => text);
}
