import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { MapView } from "../../src/protocol/frame.ts";
import { token } from "../ui/token.ts";
import type { Decoration } from "./map-canvas.ts";
import type { Painter } from "./painter.ts";
import { ZoomableMap } from "./zoomable-map.tsx";

interface PainterMapProps<Grid> {
  readonly painter: Painter<Grid>;
  readonly label: string;
  readonly showsGridLines?: boolean;
}

/** The map that is painted on, with the stroke under way. */
export function PainterMap<Grid>({ painter, label, showsGridLines }: PainterMapProps<Grid>): JSX.Element | null {
  useEffect(() => () => painter.cancel(), [painter]);
  const [grid, picture] = [painter.preview.value, painter.picture.value];
  const decorations = useMemo(() => (showsGridLines && picture ? [gridLines(picture)] : []), [picture]);
  if (!grid || !picture) return null;
  return (
    <ZoomableMap
      label={label}
      picture={picture}
      decorations={decorations}
      describe={(cell) => painter.paintable.describe(grid, cell)}
      pen={painter.paintable.file().readOnly ? undefined : painter}
    />
  );
}

/** So that cells can be counted, and the empty ones found. */
function gridLines({ width, height }: MapView): Decoration {
  return (context, { left, top, cell }) => {
    context.fillStyle = token("text");
    context.globalAlpha = 0.1;
    const [across, down] = cell < 8 ? [width, height] : [1, 1];
    for (let x = 0; x <= width; x += across) context.fillRect(left + x * cell, top, 1, height * cell);
    for (let y = 0; y <= height; y += down) context.fillRect(left, top + y * cell, width * cell, 1);
  };
}
