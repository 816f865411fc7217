import { ArchiveRestore, File, Package, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BIN_DAYS, BIN_MS, type BinEntry } from "../../../storage/drafts-bin.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { notify } from "../../../ui/notices.tsx";
import { useAwaited } from "../../../ui/use-awaited.ts";
import { describeEntry } from "../../../project/drafts/restoring.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import { counted } from "../../../ui/counted.ts";
import "./bin.css";

const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" });
const MOST_PATHS_NAMED = 4;

export function showBin({ modal }: Workshop): void {
  modal.value = <BinDialog />;
}

function BinDialog(): JSX.Element {
  const { project, closeModal } = useWorkshop();
  const { drafts } = project;
  const [purges, setPurges] = useState(0);
  const [toDelete, setToDelete] = useState<BinEntry>();
  const bin = useAwaited(() => drafts.readBin(), [drafts.all.value, purges]);
  const purge = async (entry: BinEntry): Promise<void> => {
    setToDelete(undefined);
    const result = await drafts.deleteForGood(entry);
    if (!result.ok) notify({ tone: "error", text: `${result.message} Nothing was deleted.` });
    setPurges((count) => count + 1);
  };
  const entries = bin?.ok ? bin.value : [];
  return (
    <Dialog title="Bin" onClose={closeModal}>
      <ul class="bin scrolls" aria-label="Deleted drafts and files" aria-busy={!bin} hidden={entries.length === 0}>
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} onDelete={() => setToDelete(entry)} />
        ))}
      </ul>
      {bin && entries.length === 0 && (
        <EmptyState icon={Trash2} title={bin.ok ? "The bin is empty" : "The bin cannot be read"}>
          {!bin.ok && bin.message}
        </EmptyState>
      )}
      <p class="faint">Deleted drafts and files stay here for {BIN_DAYS} days.</p>
      {toDelete && (
        <Dialog title="Delete for good?" onClose={() => setToDelete(undefined)}>
          <p>
            This takes {describeEntry(toDelete)} out of the bin.{" "}
            {toDelete.isDraft ? "Its history goes too." : "The draft's History may still have earlier versions."}
          </p>
          <DialogActions>
            <Button onClick={() => setToDelete(undefined)}>Keep it</Button>
            <Button look="danger" onClick={() => void purge(toDelete)}>
              Delete for good
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </Dialog>
  );
}

function Row({ entry, onDelete }: { readonly entry: BinEntry; readonly onDelete: () => void }): JSX.Element {
  const { project, closeModal } = useWorkshop();
  const { actions } = project;
  const { isDraft, name, paths, time, lastEdited } = entry;
  const Icon = isDraft ? Package : File;
  const more = paths.length > MOST_PATHS_NAMED ? ` and ${paths.length - MOST_PATHS_NAMED} more` : "";
  const files = paths.slice(0, MOST_PATHS_NAMED).join(", ") + more;
  const days = Math.max(1, Math.ceil(((time + BIN_MS - Date.now()) / BIN_MS) * BIN_DAYS));
  const when = lastEdited
    ? `Put together from its history of ${WHEN.format(lastEdited)}`
    : `Deleted ${WHEN.format(time)}`;
  const bringBack = (): void => {
    closeModal();
    void actions.restore(entry);
  };
  return (
    <li aria-label={describeEntry(entry)}>
      <Icon aria-hidden="true" />
      <div>
        <b>{isDraft ? name : files}</b>
        <p class="faint">{isDraft ? `A draft with ${files}` : `From the draft ${name}`}</p>
        <p class="faint">
          {when} · {counted(days, "day")} left
        </p>
      </div>
      <Button icon={ArchiveRestore} onClick={bringBack}>
        Restore
      </Button>
      <IconButton icon={Trash2} label={`Delete ${describeEntry(entry)} for good`} onClick={onDelete} />
    </li>
  );
}
