import { Copy, FilePlus, FileWarning, LayoutGrid, Map as MapIcon, Paintbrush } from "lucide-preact";
import type { JSX } from "preact";
import { PainterMap } from "../../../painter/painter-map.tsx";
import { PainterToolbar, useShortcuts } from "../../../painter/toolbar.tsx";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Splitter } from "../../../ui/splitter.tsx";
import { SubjectHead } from "../components/subject-head.tsx";
import { useMaps } from "../state/maps.ts";
import type { Subject } from "../state/subject.ts";
import { describeLegendEntry } from "./legend.ts";
import { newCopy, newFixedMap, newRoom } from "./new-vaults.ts";
import { Palette } from "./palette.tsx";
import { newSample } from "./samples.ts";
import type { VaultPainter } from "./vault-painter.ts";
import { VaultPane } from "./vault-pane.tsx";
import "./vault.css";

/** The palette, the drawing and the text of a vault or a fixed map. */
export function VaultEditor(vault: VaultPainter): JSX.Element {
  const maps = useMaps();
  const { subject, newFile, sizes } = maps;
  const { paletteWidth, vaultWidth } = sizes;
  const shown = subject.value;
  const items = [
    { label: "New vault…", icon: FilePlus, run: () => (newFile.value = newRoom()) },
    { label: "New fixed map…", icon: MapIcon, run: () => (newFile.value = newFixedMap()) },
    { label: "New sample…", icon: LayoutGrid, run: () => (newFile.value = newSample(maps)) },
    { label: "Copy to a draft…", icon: Copy, disabled: !shown, run: () => shown && (newFile.value = newCopy(shown)) },
  ];
  return (
    <div
      class="maps-panes"
      style={{ "--left-pane": `${paletteWidth.value}%`, "--right-pane": `${shown ? vaultWidth.value : 0}%` }}
    >
      <section class="pane" aria-label="Palette">
        <SubjectHead actions={items} />
        {shown && <Palette {...vault} />}
      </section>
      <Splitter label="Width of the palette" side="left" size={paletteWidth} min={16} max={40} />
      <section class="pane maps-middle" aria-label="Drawing">
        {shown ? <DrawingArea key={shown.id} shown={shown} {...vault} /> : <FrontPage />}
      </section>
      {shown && (
        <>
          <Splitter label="Width of the text" side="right" size={vaultWidth} min={16} max={45} />
          <section class="pane" aria-label="Vault">
            <VaultPane key={shown.id} shown={shown} painter={vault.painter} />
          </section>
        </>
      )}
    </div>
  );
}

function FrontPage(): JSX.Element {
  const maps = useMaps();
  const { newFile } = maps;
  const actions = (
    <>
      <Button look="primary" onClick={() => (newFile.value = newRoom())}>
        New vault
      </Button>
      <Button onClick={() => (newFile.value = newFixedMap())}>New fixed map</Button>
      <Button onClick={() => (newFile.value = newSample(maps))}>New sample</Button>
    </>
  );
  return (
    <div class="map-area">
      <EmptyState icon={Paintbrush} title="Paint a room, or a whole level" actions={actions}>
        A vault is fitted into generated levels, a fixed map is a level by itself, and a sample is a pattern for levels
        to resemble. You can also start from any mod's vault, or from a generated level with “Paint over this level”.
      </EmptyState>
    </div>
  );
}

function DrawingArea({ shown, painter, ink }: VaultPainter & { readonly shown: Subject }): JSX.Element {
  const { newFile } = useMaps();
  useShortcuts(painter);
  const drawing = painter.grid.value;
  return (
    <>
      {shown.mod.readOnly ? (
        <div class="pane-head">
          <p class="painter-status truncated faint">{shown.mod.name} is read-only.</p>
          <Button icon={Copy} onClick={() => (newFile.value = newCopy(shown))}>
            Paint a copy
          </Button>
        </div>
      ) : (
        <PainterToolbar painter={painter} ink={describeLegendEntry(ink.value.entry)} />
      )}
      {drawing ? (
        <PainterMap
          painter={painter}
          label={`Drawing of ${shown.id}, ${drawing.width} by ${drawing.rows.length}`}
          showsGridLines
        />
      ) : (
        <div class="map-area">
          <EmptyState icon={FileWarning} title="This text has no drawing to paint">
            Mend the text, or undo the last change.
          </EmptyState>
        </div>
      )}
    </>
  );
}
