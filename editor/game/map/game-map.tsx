import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bearing, describeCell, playerOf } from "../../../src/controls/description.ts";
import type { Point } from "../../../src/protocol/command.ts";
import { useTiles } from "../../render/tiles.ts";
import { AnimatedMap, type MapDisplay } from "./animated-map.ts";
import { Glyph } from "../../render/text.tsx";

interface GameMapProps extends Omit<MapDisplay, "pointed"> {
  /** The target is being chosen, so it is the cell to describe. */
  readonly aiming: boolean;
  readonly onCell: (cell: Point) => void;
}

/** The map, with a note on whatever the pointer or the aim is on. */
export function GameMap({ aiming, onCell, ...display }: GameMapProps): JSX.Element {
  const { pictures, arePreferred } = useTiles();
  const canvas = useRef<HTMLCanvasElement>(null);
  const animated = useRef<AnimatedMap | undefined>(undefined);
  const pointer = useRef<Point | undefined>(undefined);
  const [pointed, setPointed] = useState<Point>();
  const point = (): void => {
    const cell = pointer.current && animated.current?.cellAt(pointer.current);
    if (cell?.x !== pointed?.x || cell?.y !== pointed?.y) setPointed(cell);
  };
  useLayoutEffect(() => {
    if (canvas.current) animated.current = new AnimatedMap(canvas.current);
    return () => animated.current?.close();
  }, []);
  const { map, lighting, cell, target } = display;
  useLayoutEffect(() => void (arePreferred.value = map.prefersTiles ?? false), [map.prefersTiles]);
  // When keys move the aim, the note describes the aim, and not the cell under an idle pointer.
  useLayoutEffect(() => {
    if (aiming) pointer.current = undefined;
  }, [aiming, target?.x, target?.y]);
  useLayoutEffect(() => {
    animated.current?.show({ ...display, pointed, pictures: pictures.peek() });
    // The map may have scrolled, which puts another cell under the pointer.
    point();
  }, [map, lighting, cell, target, pointed, display.layer, pictures.value]);

  const player = playerOf(map);
  const described = pointed ?? (aiming ? target : undefined);
  const lines = described ? describeCell(map, described) : [];
  return (
    <>
      <canvas
        ref={canvas}
        class="game-canvas"
        role="img"
        aria-label={`Map of ${map.name}.${player ? ` You are at ${player.x + 1}, ${player.y + 1}.` : ""}`}
        onPointerMove={(event) => {
          pointer.current = { x: event.offsetX, y: event.offsetY };
          point();
        }}
        onPointerLeave={() => {
          pointer.current = undefined;
          point();
        }}
        onClick={(event) => {
          const clicked = animated.current?.cellAt({ x: event.offsetX, y: event.offsetY });
          if (clicked) onCell(clicked);
        }}
      />
      <div class="game-cell-note card" role="tooltip" aria-live={aiming ? "polite" : "off"} hidden={lines.length === 0}>
        {lines.slice(0, 8).map(({ glyph, colour, text }, index) => (
          <p key={index}>
            <Glyph glyph={glyph} colour={colour} /> {text}
          </p>
        ))}
        {described && (
          <p class="faint">
            {described.x + 1}, {described.y + 1}
            {player && ` · ${bearing(player, described)}`}
          </p>
        )}
      </div>
    </>
  );
}
