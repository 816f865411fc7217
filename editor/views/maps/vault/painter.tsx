import {
  Brush,
  Copy,
  Ellipsis,
  FilePlus,
  FileWarning,
  type LucideIcon,
  Map as MapIcon,
  PaintBucket,
  Paintbrush,
  Pipette,
  Redo2,
  Slash,
  Square,
  SquareSquare,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as z from "zod/mini";
import type { Point } from "../../../../src/protocol/command.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { remembered } from "../../../ui/remembered.ts";
import { Splitter } from "../../../ui/splitter.tsx";
import { token } from "../../../ui/token.ts";
import { ZoomableMap } from "../../../painter/zoomable-map.tsx";
import type { Decoration } from "../../../painter/map-canvas.ts";
import { SideSwitch } from "../side-switch.tsx";
import { SubjectPicker } from "../subject-picker.tsx";
import { type Subject, subject } from "../subject.ts";
import type { Drawing } from "./drawing.ts";
import { history, ink, looks, pen, shownDrawing, type Tool, tool, travel } from "./easel.ts";
import { redo, undo } from "../../../painter/history.ts";
import { Legend, NOTHING } from "./legend.ts";
import { meaningOf, Palette } from "./palette.tsx";
import { paintCopy, paintMap, paintRoom } from "./starting.ts";
import { VaultPane } from "./vault-pane.tsx";
import "./painter.css";

const TOOLS: readonly { readonly name: Tool; readonly icon: LucideIcon; readonly key: string }[] = [
  { name: "Brush", icon: Brush, key: "B" },
  { name: "Line", icon: Slash, key: "L" },
  { name: "Rectangle", icon: Square, key: "R" },
  { name: "Filled rectangle", icon: SquareSquare, key: "S" },
  { name: "Fill", icon: PaintBucket, key: "F" },
  { name: "Pick", icon: Pipette, key: "P" },
];

const paletteWidth = remembered("maps/palette-width", z.number(), 22);
const vaultWidth = remembered("maps/vault-width", z.number(), 24);

export function Painter(): JSX.Element {
  const shown = subject.value;
  const items = [
    { label: "New vault…", icon: FilePlus, run: paintRoom },
    { label: "New fixed map…", icon: MapIcon, run: paintMap },
    { label: "Copy to a draft…", icon: Copy, disabled: !shown, run: () => shown && paintCopy(shown) },
  ];
  return (
    <div
      class="maps-panes"
      style={{ "--left-pane": `${paletteWidth.value}%`, "--right-pane": `${shown ? vaultWidth.value : 0}%` }}
    >
      <section class="maps-pane" aria-label="Palette">
        <SideSwitch />
        <div class="pane-head">
          <SubjectPicker label="Vault" kinds={["vault"]} />
          <Menu label="Vault actions" icon={Ellipsis} items={items} />
        </div>
        {shown && <Palette />}
      </section>
      <Splitter label="Width of the palette" side="left" size={paletteWidth} min={16} max={40} />
      <section class="maps-pane maps-middle" aria-label="Drawing">
        {shown ? <Canvas key={shown.id} shown={shown} /> : <FrontPage />}
      </section>
      {shown && (
        <>
          <Splitter label="Width of the text" side="right" size={vaultWidth} min={16} max={45} />
          <section class="maps-pane" aria-label="Vault">
            <VaultPane key={shown.id} shown={shown} />
          </section>
        </>
      )}
    </div>
  );
}

function FrontPage(): JSX.Element {
  const actions = (
    <>
      <Button look="primary" onClick={paintRoom}>
        New vault
      </Button>
      <Button onClick={paintMap}>New fixed map</Button>
    </>
  );
  return (
    <div class="maps-stage">
      <EmptyState icon={Paintbrush} title="Paint a room, or a whole level" actions={actions}>
        A vault is fitted into generated levels, and a fixed map is a level by itself. You can also start from any mod's
        vault, or from a generated level with “Paint over this level”.
      </EmptyState>
    </div>
  );
}

function Canvas({ shown }: { readonly shown: Subject }): JSX.Element {
  const current = shownDrawing.value;
  const { readOnly } = shown.mod;
  useEffect(() => {
    addEventListener("keydown", takeShortcut);
    return () => {
      removeEventListener("keydown", takeShortcut);
      pen.cancel();
    };
  }, []);
  const picture = useMemo(() => current && looks.value.picture(current), [current, looks.value]);
  const decorate = useMemo(() => current && guides(current), [current]);
  const describe = ({ x, y }: Point): string[] => {
    const character = current?.rows[y]?.[x] ?? NOTHING;
    const entry = new Legend(current?.legend ?? {}).entryOf(character);
    if (character === NOTHING) return [meaningOf({ entry })];
    return [entry ? `${character} = ${meaningOf({ entry })}` : `${character} is not in the legend`];
  };
  return (
    <>
      {readOnly ? (
        <div class="pane-head">
          <p class="maps-grow maps-ink">{shown.mod.name} is read-only.</p>
          <Button icon={Copy} onClick={() => paintCopy(shown)}>
            Paint a copy
          </Button>
        </div>
      ) : (
        <Toolbar />
      )}
      {picture ? (
        <ZoomableMap
          label={`Drawing of ${shown.id}, ${picture.width} by ${picture.height}`}
          picture={picture}
          decorate={decorate}
          describe={describe}
          pen={readOnly ? undefined : pen}
        />
      ) : (
        <div class="maps-stage">
          <EmptyState icon={FileWarning} title="This text has no drawing to paint">
            Mend the text, or undo the last change.
          </EmptyState>
        </div>
      )}
    </>
  );
}

function Toolbar(): JSX.Element {
  const { past, future } = history.value;
  return (
    <div class="pane-head">
      <div class="maps-switch" role="group" aria-label="Tools">
        {TOOLS.map(({ name, icon: Icon, key }) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            title={`${name} (${key})`}
            aria-pressed={tool.value === name}
            onClick={() => takeUp(name)}
          >
            <Icon aria-hidden="true" />
          </button>
        ))}
      </div>
      <p class="maps-grow maps-ink">
        {tool.value}: <code>{tool.value === "Pick" ? "click a cell" : meaningOf(ink.value)}</code>
      </p>
      <IconButton icon={Undo2} label="Undo" disabled={past.length === 0} onClick={() => travel(undo)} />
      <IconButton icon={Redo2} label="Redo" disabled={future.length === 0} onClick={() => travel(redo)} />
    </div>
  );
}

function takeUp(name: Tool): void {
  pen.cancel();
  tool.value = name;
}

function takeShortcut(event: KeyboardEvent): void {
  if (event.altKey || (event.target instanceof Element && event.target.closest("input, textarea, select, dialog")))
    return;
  const key = event.key.toUpperCase();
  const named = TOOLS.find((each) => each.key === key);
  if (!event.ctrlKey && !event.metaKey) {
    if (named) takeUp(named.name);
  } else if (key === "Z" || key === "Y") {
    event.preventDefault();
    pen.cancel();
    travel(key === "Y" || event.shiftKey ? redo : undo);
  }
}

/** A grid, so that cells can be counted and the empty ones found. */
function guides({ width, rows: { length: height } }: Drawing): Decoration {
  return (context, { left, top, cell }) => {
    context.fillStyle = token("text");
    context.globalAlpha = 0.1;
    const [across, down] = cell < 8 ? [width, height] : [1, 1];
    for (let x = 0; x <= width; x += across) context.fillRect(left + x * cell, top, 1, height * cell);
    for (let y = 0; y <= height; y += down) context.fillRect(left, top + y * cell, width * cell, 1);
  };
}
