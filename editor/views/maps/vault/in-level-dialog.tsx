import { Dices, Gamepad2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { VaultInLevel } from "../../../../src/protocol/vault-uses.ts";
import { MapsClient, WorkerLost } from "../../../../worker/maps-client.ts";
import type { Decoration } from "../../../painter/map-canvas.ts";
import { pictureOfLevel } from "../../../painter/pictures.ts";
import { ZoomableMap } from "../../../painter/zoomable-map.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { token } from "../../../ui/token.ts";
import { markEnds } from "../components/overlays.ts";
import { describeCell } from "../level/cell-details.ts";
import { useMaps } from "../state/maps.ts";
import { play } from "../state/sharing.ts";
import type { Subject } from "../state/subject.ts";

const MOST_ATTEMPTS = 600;
const BATCH = 20;

/** Searches the levels of the loaded mods for one that gets the vault, and shows it there. */
export function InLevelDialog({
  shown,
  onClose,
}: {
  readonly shown: Subject;
  readonly onClose: () => void;
}): JSX.Element {
  const maps = useMaps();
  const [client] = useState(() => new MapsClient());
  const [set] = useState(() => ({
    mods: maps.levels.modsOnShow(shown),
    settings: maps.mods.around(shown.mod).settings,
  }));
  const [found, setFound] = useState<VaultInLevel>();
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(true);
  const search = async (first: number): Promise<void> => {
    setBusy(true);
    try {
      await client.load(set);
      let next: VaultInLevel | undefined;
      for (let start = first; !next && start < first + MOST_ATTEMPTS; start += BATCH) {
        next = await client.findVault(
          shown.id,
          Array.from({ length: BATCH }, (_, index) => start + index),
        );
      }
      if (next) setFound(next);
      setFailure(next ? undefined : `None of ${MOST_ATTEMPTS} levels got it. Raise its weight, or draw it smaller.`);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      setFailure(error.message);
    }
    setBusy(false);
  };
  useEffect(() => {
    void search(1);
    return () => client.stop();
  }, []);
  const decorations = useMemo(() => (found ? [spotlight(found), ...markEnds(found.map)] : []), [found]);
  const { map, areas = [] } = found ?? {};
  const places = areas.map(({ x, y }) => `${x + 1},${y + 1}`).join(" and ");
  const caption = map && `${map.address.id}, level ${map.address.depth}, seed ${map.seed}${places && `, at ${places}`}`;
  return (
    <Dialog title={`${shown.id} in a level`} onClose={onClose}>
      <div class="maps-in-level" aria-busy={isBusy}>
        {map ? (
          <ZoomableMap
            label={`Level with ${shown.id}, ${map.width} by ${map.height}`}
            picture={pictureOfLevel(map)}
            decorations={decorations}
            describe={(at) => describeCell(map, undefined, at)}
          />
        ) : (
          <div class="map-area" />
        )}
        <p role="status" aria-label="Where">
          {isBusy ? "Making levels until one gets it…" : (failure ?? caption)}
        </p>
      </div>
      <DialogActions>
        <Button icon={Dices} disabled={isBusy || !found} onClick={() => found && void search(found.attempt + 1)}>
          Another
        </Button>
        <Button look="primary" icon={Gamepad2} disabled={!map} onClick={() => map && play(maps, shown, map)}>
          Play it
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Frames the vault, and dims the rest of the level. */
function spotlight({ map, areas }: VaultInLevel): Decoration {
  return (context, { left, top, cell }) => {
    const frames = new Path2D();
    for (const { x, y, width, height } of areas)
      frames.rect(left + x * cell, top + y * cell, width * cell, height * cell);
    const outside = new Path2D(frames);
    outside.rect(left, top, map.width * cell, map.height * cell);
    context.fillStyle = token("void");
    context.globalAlpha = 0.35;
    context.fill(outside, "evenodd");
    context.globalAlpha = 1;
    context.strokeStyle = token("flame");
    context.lineWidth = 2 * devicePixelRatio;
    context.stroke(frames);
  };
}
