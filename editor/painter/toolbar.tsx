import { Brush, PaintBucket, Pipette, Redo2, Slash, Square, SquareSquare, Undo2 } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/button.tsx";
import { listen } from "../ui/cleanup.ts";
import type { Painter } from "./painter.ts";
import "../ui/toggle.css";
import "./toolbar.css";

const TOOLS = [
  { name: "Brush", icon: Brush, key: "B" },
  { name: "Line", icon: Slash, key: "L" },
  { name: "Rectangle", icon: Square, key: "R" },
  { name: "Filled rectangle", icon: SquareSquare, key: "S" },
  { name: "Fill", icon: PaintBucket, key: "F" },
  { name: "Pick", icon: Pipette, key: "P" },
] as const;

/** `ink` says what is chosen in the palette. */
export function PainterToolbar<Grid>({ painter, ink }: { painter: Painter<Grid>; ink: string }): JSX.Element {
  const tool = painter.tool.value;
  return (
    <div class="pane-head">
      <div class="toggle-group" role="group" aria-label="Tools">
        {TOOLS.map(({ name, icon: Icon, key }) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            title={`${name} (${key})`}
            aria-pressed={tool === name}
            onClick={() => painter.chooseTool(name)}
          >
            <Icon aria-hidden="true" />
          </button>
        ))}
      </div>
      <p class="painter-status truncated faint">
        {tool}: <code>{tool === "Pick" ? "click a cell" : ink}</code>
      </p>
      <UndoButtons painter={painter} undo="Undo" redo="Redo" />
    </div>
  );
}

/** `undo` and `redo` are their labels. */
export function UndoButtons<Grid>(props: { painter: Painter<Grid>; undo: string; redo: string }): JSX.Element {
  const { painter, undo, redo } = props;
  const { past, future } = painter.history.value;
  return (
    <>
      <IconButton icon={Undo2} label={undo} disabled={past.length === 0} onClick={() => painter.undo()} />
      <IconButton icon={Redo2} label={redo} disabled={future.length === 0} onClick={() => painter.redo()} />
    </>
  );
}

/** The tools' letters, Ctrl+Z and Ctrl+Y, anywhere on the page, or `within` a part, but in a text box or a dialog. */
export function useShortcuts<Grid>(painter: Painter<Grid>, within?: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { target } = event;
      if (event.altKey || (target instanceof Element && target.closest("input, textarea, select, dialog"))) return;
      const key = event.key.toUpperCase();
      const tool = TOOLS.find((each) => each.key === key);
      if (!event.ctrlKey && !event.metaKey) {
        if (tool) painter.chooseTool(tool.name);
      } else if (key === "Z" || key === "Y") {
        event.preventDefault();
        if (key === "Y" || event.shiftKey) painter.redo();
        else painter.undo();
      }
    };
    return listen(within ? within.current : window, "keydown", press);
  }, [painter]);
}
