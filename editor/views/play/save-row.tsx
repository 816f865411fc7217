import { Download, History, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { discardJournal } from "../../storage/save-journal.ts";
import { lockGame } from "../../storage/save-lock.ts";
import { deleteSave, type SaveListing } from "../../storage/saves.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { downloadStored } from "../../game/save-download.ts";
import type { Database } from "../../storage/database.ts";
import { usePlayProject } from "../../project/play-project.ts";

interface SaveRowProps {
  readonly listing: SaveListing;
  readonly isRunning: boolean;
  readonly onOpen: (which: "current" | "previous") => void;
  /** The list may have changed. A message says what went wrong. */
  readonly onChange: (message?: string) => void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SaveRow({ listing, isRunning, onOpen, onChange }: SaveRowProps): JSX.Element {
  const { id, name, summary, previous, savedAt, mods } = listing;
  const { database } = usePlayProject();
  const [isConfirming, setConfirming] = useState(false);
  const remove = async (): Promise<void> => {
    onChange(await removeSave(database, listing));
    setConfirming(false);
  };
  return (
    <li>
      <div>
        <p>
          <strong>{name ?? summary?.title ?? "A save that cannot be read"}</strong>
          {summary && ` · turn ${summary.turn}${summary.outcome === "playing" ? "" : ` · ${summary.outcome}`}`}
        </p>
        {summary && (
          <p class="faint">
            {WHEN.format(savedAt)} · seed {summary.seed} · {mods.join(", ")}
          </p>
        )}
      </div>
      {isConfirming && (
        <>
          <Button look="danger" once onClick={remove}>
            Delete for good
          </Button>
          <Button onClick={() => setConfirming(false)}>Keep</Button>
        </>
      )}
      {isRunning && <span class="play-running">Playing now</span>}
      {!isConfirming && !isRunning && (
        <>
          {previous && name !== undefined && (
            <IconButton
              icon={History}
              label={`Open what it held before, from turn ${previous.turn}`}
              onClick={() => onOpen("previous")}
            />
          )}
          <IconButton icon={Download} label="Export" once onClick={() => downloadStored(database, id).then(onChange)} />
          <IconButton icon={Trash2} label="Delete" once onClick={() => setConfirming(true)} />
          <Button onClick={() => onOpen("current")}>Open</Button>
        </>
      )}
    </li>
  );
}

async function removeSave(database: Database, { id, writer }: SaveListing): Promise<string | undefined> {
  const release = await lockGame(id);
  if (!release) return "That game is open in another tab, so it was not deleted.";
  const result = await deleteSave(database, id);
  release();
  if (result.ok && writer !== undefined) discardJournal(writer);
  return result.ok ? undefined : result.message;
}
