import { Download, FileImage, FileText, Gamepad2, Grid3x3 } from "lucide-preact";
import type { JSX } from "preact";
import { snakeCase } from "../../../src/formats/mod/id.ts";
import { exportMap, MAP_FORMATS, type MapFormat } from "../../../src/formats/picture/map-export.ts";
import type { GeneratedMap } from "../../../src/protocol/maps.ts";
import { ShareButton } from "../../sharing/share-button.tsx";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Menu } from "../../ui/menu.tsx";
import { useMaps } from "./state/maps.ts";
import { offerOf, play } from "./state/sharing.ts";
import type { Subject } from "./state/subject.ts";

const EXPORTS = [
  { format: "text", label: "Text", icon: FileText },
  { format: "png", label: "PNG picture", icon: FileImage },
  { format: "tiled", label: "Tiled map and tileset", icon: Grid3x3 },
] as const;

/** The Maps view's corner of the bar. */
export function LevelActions(): JSX.Element | null {
  const maps = useMaps();
  const [shown, map] = [maps.subject.value, maps.levels.currentMap.value];
  if (!shown) return null;
  const { drafts } = maps.project;
  const failed = drafts.failure.value !== undefined;
  const items = EXPORTS.map(({ format, label, icon }) => ({
    label,
    icon,
    disabled: !map,
    run: () => map && save(shown, map, format),
  }));
  return (
    <>
      {!shown.mod.readOnly && (
        <p class="draft-status truncated faint">
          <b>{shown.mod.name}</b> ·{" "}
          <span data-severity={failed ? "error" : undefined}>
            {failed ? "not saved" : drafts.unsaved.value ? "saving" : "saved"}
          </span>
        </p>
      )}
      <Menu label="Export" icon={Download} items={items} showsLabel />
      <ShareButton look="quiet" offer={map && (() => offerOf(maps, shown, map))} />
      <Button look="primary" icon={Gamepad2} disabled={!map} onClick={() => map && play(maps, shown, map)}>
        Play this level
      </Button>
    </>
  );
}

function save({ name }: Subject, map: GeneratedMap, format: MapFormat): void {
  const stem = [name, snakeCase(map.seed), map.address.depth > 1 ? `level-${map.address.depth}` : ""].filter(Boolean);
  for (const file of exportMap(map, format, stem.join("-") + MAP_FORMATS[format])) download(file.name, file.bytes);
}
