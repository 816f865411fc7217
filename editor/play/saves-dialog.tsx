import { Download, PackageOpen, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SAVE_EXTENSION } from "../../src/formats/save-file.ts";
import { askForPersistence, type Stored } from "../storage/database.ts";
import { freshKey } from "../storage/keys.ts";
import { listSaves, type SaveListing, slotId, writeSave } from "../storage/saves.ts";
import { Button } from "../ui/button.tsx";
import { pickFiles } from "../ui/chosen-files.ts";
import { Dialog, DialogActions } from "../ui/dialog.tsx";
import type { RunningGame } from "./running-game.ts";
import { downloadGame } from "./save-download.ts";
import { SaveRow } from "./save-row.tsx";
import { importSave } from "./session.ts";

interface SavesDialogProps {
  readonly game: RunningGame | undefined;
  readonly onMove: () => void;
  readonly onClose: () => void;
}

export function SavesDialog({ game, onMove, onClose }: SavesDialogProps): JSX.Element {
  const [listed, setListed] = useState<Stored<SaveListing[]>>();
  const [name, setName] = useState("");
  const [trouble, setTrouble] = useState<string>();
  const refresh = async (message?: string): Promise<void> => {
    await game?.autosave.flush();
    setListed(await listSaves());
    setTrouble(message);
  };
  useEffect(() => void refresh(), []);
  const saves = listed?.ok ? listed.value : [];
  const slot = slotId(name.trim());
  const replaced = saves.find(({ id }) => id === slot);

  const saveSlot = async (): Promise<void> => {
    const save = await game?.capture();
    if (!save) return;
    void askForPersistence();
    const stamp = { writer: freshKey(), commands: 0 };
    const result = await writeSave(slot, save, { stamp, after: replaced?.writer, name: name.trim() });
    if (!result.ok) return refresh(`${result.message} Export the game to keep it.`);
    if (result.value === "overtaken") return refresh("Another tab has just changed that slot, so nothing was saved.");
    setName("");
    await refresh();
  };
  const pick = async (): Promise<void> => {
    const [chosen] = await pickFiles({ accept: SAVE_EXTENSION });
    if (!chosen) return;
    onClose();
    importSave(chosen.file);
  };
  const group = (title: string, listings: readonly SaveListing[], empty: string): JSX.Element => (
    <>
      <h3 class="caption">{title}</h3>
      {listings.length === 0 && <p class="game-faint">{listed && empty}</p>}
      <ul class="play-saves" aria-label={title} hidden={listings.length === 0}>
        {listings.map((listing) => (
          <SaveRow
            key={listing.id}
            listing={listing}
            game={game}
            onOpen={onClose}
            onChange={(message) => void refresh(message)}
          />
        ))}
      </ul>
    </>
  );
  const warning = trouble ?? (listed?.ok === false ? listed.message : undefined);
  return (
    <Dialog title="Saves" onClose={onClose}>
      {game?.isSuspending && <p class="game-faint">This game has one moving save for each character, and no slots.</p>}
      {game && !game.isSuspending && (
        <form
          class="play-slot-form"
          onSubmit={(event) => {
            event.preventDefault();
            void saveSlot();
          }}
        >
          <input
            class="field"
            aria-label="Slot name"
            placeholder="Name this moment"
            autofocus
            maxLength={60}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Button type="submit" look="primary" disabled={name.trim() === "" || !listed}>
            {replaced ? "Replace slot" : "Save to slot"}
          </Button>
        </form>
      )}
      {warning !== undefined && (
        <p class="play-trouble" role="alert">
          {warning}
        </p>
      )}
      {group(
        "Games",
        saves.filter((save) => save.name === undefined),
        "Each game is saved here as you play.",
      )}
      {group(
        "Slots",
        saves.filter((save) => save.name !== undefined),
        "A slot keeps one moment of a game, to come back to.",
      )}
      <DialogActions>
        {game && (
          <Button icon={PackageOpen} onClick={onMove}>
            Move to other mods…
          </Button>
        )}
        <Button icon={Upload} onClick={() => void pick()}>
          Import…
        </Button>
        {game && (
          <Button icon={Download} onClick={() => void downloadGame(game)}>
            Export this game
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
