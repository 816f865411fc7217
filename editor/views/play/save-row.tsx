import { Download, History, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { discardJournal } from "../../storage/save-journal.ts";
import { lockGame } from "../../storage/save-lock.ts";
import { deleteSave, type SaveListing } from "../../storage/saves.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import type { RunningGame } from "../../game/running-game.ts";
import { downloadStored } from "../../game/save-download.ts";
import { openSave } from "../../game/session.ts";
import { temporaryPlayProject } from "../../project/temporary.ts";

interface SaveRowProps {
  readonly listing: SaveListing;
  readonly game: RunningGame | undefined;
  readonly onOpen: () => void;
  /** The list may have changed. A message says what went wrong. */
  readonly onChange: (message?: string) => void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SaveRow({ listing, game, onOpen, onChange }: SaveRowProps): JSX.Element {
  const { id, name, summary, previous, savedAt, mods } = listing;
  const [isDoomed, setDoomed] = useState(false);
  const isRunning = id === game?.autosave.id.value;
  const open = (which: "current" | "previous"): void => {
    onOpen();
    openSave(id, which);
  };
  const remove = async (): Promise<void> => {
    onChange(await removeSave(listing));
    setDoomed(false);
  };
  return (
    <li>
      <div>
        <p>
          <strong>{name ?? summary?.title ?? "A save that cannot be read"}</strong>
          {summary && ` · turn ${summary.turn}${summary.outcome === "playing" ? "" : ` · ${summary.outcome}`}`}
        </p>
        {summary && (
          <p class="game-faint">
            {WHEN.format(savedAt)} · seed {summary.seed} · {mods.join(", ")}
          </p>
        )}
      </div>
      {isDoomed && (
        <>
          <Button look="danger" once onClick={remove}>
            Delete for good
          </Button>
          <Button onClick={() => setDoomed(false)}>Keep</Button>
        </>
      )}
      {isRunning && <span class="play-running">Playing now</span>}
      {!isDoomed && !isRunning && (
        <>
          {previous && name !== undefined && (
            <IconButton
              icon={History}
              label={`Open what it held before, from turn ${previous.turn}`}
              onClick={() => open("previous")}
            />
          )}
          <IconButton icon={Download} label="Export" once onClick={() => downloadStored(id).then(onChange)} />
          <IconButton icon={Trash2} label="Delete" once onClick={() => setDoomed(true)} />
          <Button onClick={() => open("current")}>Open</Button>
        </>
      )}
    </li>
  );
}

async function removeSave({ id, writer }: SaveListing): Promise<string | undefined> {
  const release = await lockGame(id);
  if (!release) return "That game is open in another tab, so it was not deleted.";
  const result = await deleteSave(temporaryPlayProject.database, id);
  release();
  if (result.ok && writer !== undefined) discardJournal(writer);
  return result.ok ? undefined : result.message;
}
