import { Download, PackageOpen, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SAVE_EXTENSION } from "../../../src/formats/save/container.ts";
import type { Stored } from "../../storage/database.ts";
import { listSaves, type SaveListing } from "../../storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { pickFiles } from "../../ui/chosen-files.ts";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { downloadGame } from "../../game/save-download.ts";
import { SaveRow } from "./save-row.tsx";
import type { PlaySession } from "../../game/session.ts";
import { SlotForm } from "./slot-form.tsx";
import { usePlayProject } from "../../project/play-project.ts";

interface SavesDialogProps {
  readonly session: PlaySession;
  readonly onMove: () => void;
  readonly onClose: () => void;
}

export function SavesDialog({ session, onMove, onClose }: SavesDialogProps): JSX.Element {
  const { database } = usePlayProject();
  const game = session.game.value;
  const [listed, setListed] = useState<Stored<SaveListing[]>>();
  const [trouble, setTrouble] = useState<string>();
  const refresh = async (message?: string): Promise<void> => {
    await game?.autosave.flush();
    setListed(await listSaves(database));
    setTrouble(message);
  };
  useEffect(() => void refresh(), []);
  const saves = listed?.ok ? listed.value : [];

  const pick = async (): Promise<void> => {
    const [chosen] = await pickFiles({ accept: SAVE_EXTENSION });
    if (!chosen) return;
    onClose();
    session.importSave(chosen.file);
  };
  const group = (title: string, listings: readonly SaveListing[], empty: string): JSX.Element => (
    <>
      <h3 class="caption">{title}</h3>
      {listings.length === 0 && <p class="faint">{listed && empty}</p>}
      <ul class="play-saves" aria-label={title} hidden={listings.length === 0}>
        {listings.map((listing) => (
          <SaveRow
            key={listing.id}
            listing={listing}
            isRunning={listing.id === game?.autosave.id.value}
            onOpen={(which) => {
              onClose();
              session.openSave(listing.id, which);
            }}
            onChange={(message) => void refresh(message)}
          />
        ))}
      </ul>
    </>
  );
  const warning = trouble ?? (listed?.ok === false ? listed.message : undefined);
  return (
    <Dialog title="Saves" onClose={onClose}>
      {game?.isSuspending && <p class="faint">This game has one moving save for each character, and no slots.</p>}
      {game && !game.isSuspending && <SlotForm game={game} saves={listed && saves} onChange={refresh} />}
      {warning !== undefined && (
        <p data-severity="error" role="alert">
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
        <Button icon={Upload} once onClick={() => void pick()}>
          Import…
        </Button>
        {game && (
          <Button icon={Download} once onClick={() => downloadGame(game)}>
            Export this game
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
