import { FileDown, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { snakeCase } from "../../src/formats/mod/id.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { panelText } from "../../src/protocol/panel-text.ts";
import type { PanelView } from "../../src/protocol/panel.ts";
import { IconButton } from "../ui/button.tsx";
import { download } from "../ui/download.ts";

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  /** More buttons for its head. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen over the map. It is no modal dialog, as keys and prompts go on reaching the game. */
export function Sheet({ title, onClose, tools, children }: SheetProps): JSX.Element {
  return (
    <section class="game-sheet card" aria-label={title}>
      <div class="game-sheet-head">
        <h2>{title}</h2>
        {tools}
        <IconButton icon={X} label="Close (Escape)" onClick={onClose} />
      </div>
      <div class="game-sheet-body" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

export function DownloadText({ name, panels }: { readonly name: string; readonly panels: PanelView[] }): JSX.Element {
  const save = async (): Promise<void> => {
    // Its tables of characters are kept out of a first visit.
    const { default: stringWidth } = await import("string-width");
    const text = panels.map((panel) => panelText(panel, stringWidth)).join("\n\n");
    download(`${snakeCase(name) || "game"}.txt`, encodeText(`${text}\n`), "text/plain");
  };
  return <IconButton icon={FileDown} label="Download as text" once onClick={() => void save()} />;
}
