import { Image as ImageIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SharedLevel } from "../../../src/formats/share/share.ts";
import type { MapView } from "../../../src/protocol/frame.ts";
import type { ModSet } from "../../../src/protocol/mods.ts";
import { pictureOf, pictureOfLevel } from "../../painter/pictures.ts";
import { StillMap } from "../../painter/still-map.tsx";
import { generateShared } from "../../sharing/shared-level.ts";
import { Button } from "../../ui/button.tsx";

/** For the characters of a link's picture. Any other is drawn as the first. */
const LOOKS = [
  { name: "wall", glyph: "#", colour: "#8c7c64", background: "#15110d", solid: true },
  { name: "floor", glyph: ".", colour: "#8d8070", background: "#2b241d", solid: false },
  { name: "door", glyph: "D", colour: "#f0b860", background: "#6b431a", solid: false },
  { name: "entry", glyph: "<", colour: "#9dc77b", background: "#3f5c2a", solid: false },
  { name: "exit", glyph: ">", colour: "#f4806e", background: "#7a2f22", solid: false },
];

interface LevelPictureProps {
  readonly level: SharedLevel;
  readonly set: ModSet;
  /** Whose Lua making the level would run. Any but Tallow's own waits for a click. */
  readonly mods: "bundled" | "other" | "missing";
}

/** The picture that the link carries, or else the level made anew. */
export function LevelPicture({ level, set, mods }: LevelPictureProps): JSX.Element | null {
  const [picture, setPicture] = useState<MapView | "busy" | "failed" | undefined>(
    () => level.picture && pictureOfRows(level.picture),
  );
  const draw = async (): Promise<void> => {
    setPicture((shown) => shown ?? "busy");
    const map = (await generateShared(set, level))?.map;
    setPicture(map ? pictureOfLevel(map) : "failed");
  };
  useEffect(() => void (mods === "bundled" && draw()), []);
  if (typeof picture === "object") {
    return (
      <div class="link-picture" role="img" aria-label={`Picture of the level, ${picture.width} by ${picture.height}`}>
        <StillMap picture={picture} />
      </div>
    );
  }
  if (mods === "missing") return null;
  return (
    <div class="link-picture" aria-busy={picture === "busy"}>
      {picture === "failed" && <p class="faint">The level could not be made. Maps says why.</p>}
      {picture === undefined && mods === "other" && (
        <Button icon={ImageIcon} onClick={() => void draw()}>
          Run its mods to draw the level
        </Button>
      )}
    </div>
  );
}

function pictureOfRows(rows: readonly string[]): MapView {
  const width = Math.max(...rows.map((row) => row.length));
  const places = new Map(LOOKS.map(({ glyph }, index) => [glyph, index]));
  const terrain = rows.flatMap((row) => Array.from({ length: width }, (_, x) => places.get(row.charAt(x)) ?? 0));
  return pictureOf({ width, height: rows.length, looks: LOOKS, terrain }, []);
}
