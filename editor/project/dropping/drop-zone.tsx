import { useSignal } from "@preact/signals";
import { FileDown } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { ChosenFile } from "../../ui/chosen-files.ts";
import { notify } from "../../ui/notices.tsx";
import { messageOf } from "../../ui/error-message.ts";
import "./drop-zone.css";

interface DropZoneProps {
  /** Shown while files are held over the zone. */
  readonly hint: string;
  readonly onFiles: (files: ChosenFile[]) => void | Promise<void>;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Takes dropped files and folders, before any child (such as a code editor) can. */
export function DropZone({ hint, onFiles, class: className = "", children }: DropZoneProps): JSX.Element {
  // Entering a child fires before leaving its parent, so only a count tells whether the pointer is still inside.
  const depth = useSignal(0);
  const take = (event: DragEvent): DataTransfer | undefined => {
    if (!event.dataTransfer?.types.includes("Files")) return undefined;
    event.preventDefault();
    event.stopPropagation();
    return event.dataTransfer;
  };
  const drop = (event: DragEvent): void => {
    const transfer = take(event);
    depth.value = 0;
    if (!transfer) return;
    droppedFiles(transfer)
      .then(onFiles)
      .catch((error: unknown) => {
        const reason = messageOf(error);
        notify({ tone: "error", text: `The drop could not be read. ${reason}` });
      });
  };
  return (
    <div
      class={`drop-zone ${className}`}
      onDragEnterCapture={(event) => take(event) && depth.value++}
      onDragLeaveCapture={(event) => take(event) && (depth.value = Math.max(0, depth.value - 1))}
      onDragOverCapture={take}
      onDropCapture={drop}
    >
      {children}
      {depth.value > 0 && (
        <div class="drop-zone-hint">
          <FileDown aria-hidden="true" />
          {hint}
        </div>
      )}
    </div>
  );
}

/** The files of a drop, with folders walked. Call it during the event: the browser empties `transfer` afterwards. */
async function droppedFiles(transfer: DataTransfer): Promise<ChosenFile[]> {
  const files: File[] = [];
  const folders: FileSystemDirectoryEntry[] = [];
  for (const item of transfer.items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
    else if (file) files.push(file);
  }
  // Loaded on demand, to keep the first visit small.
  return (await import("./chosen-folder.ts")).listDropped(files, folders);
}
