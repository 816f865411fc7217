import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EntityView } from "../../src/protocol/frame.ts";
import { context2d } from "./atlas.ts";
import { pictureKey } from "./pictures.ts";
import { Glyph } from "./text.tsx";
import { entityOffset } from "./tile-picking.ts";
import { useTiles } from "./tiles.ts";

/** In CSS pixels. */
const SIDE = 16;

/** An entity in a list, as the map shows it: its tile's first frame, its icon or its glyph. */
export function LookPicture({ entity }: { readonly entity: EntityView }): JSX.Element {
  const pictures = useTiles().pictures.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const offset = entityOffset(entity, undefined);
  const paint = pictures?.painterOf(entity, offset);
  useLayoutEffect(() => {
    if (!canvas.current || !paint) return;
    // Setting the size also clears the canvas and its state.
    const size = (canvas.current.width = canvas.current.height = Math.round(SIDE * devicePixelRatio));
    paint(context2d(canvas.current), size);
  }, [pictures, pictureKey(entity), offset]);
  if (!paint) return <Glyph glyph={entity.glyph} colour={entity.colour} />;
  const style = { width: `${SIDE}px`, height: `${SIDE}px`, flex: "none", alignSelf: "center", verticalAlign: "middle" };
  return <canvas ref={canvas} class="look-picture" style={style} aria-hidden="true" />;
}
