import { ArchiveRestore, File, Package, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BIN_DAYS, BIN_MS, type BinEntry } from "../../../storage/drafts-bin.ts";
import { useProject } from "../../../project/project.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { notify } from "../../../ui/notices.tsx";
import { useAwaited } from "../../../ui/use-awaited.ts";
import { describeEntry } from "../../../project/drafts/restoring.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import "./bin.css";

const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" });
const MOST_PATHS_NAMED = 4;

export function showBin({ modal }: Workshop): void {
  modal.value = <BinDialog />;
}

function BinDialog(): JSX.Element {
  const { drafts } = useProject();
  const { closeModal } = useWorkshop();
  const [purges, setPurges] = useState(0);
  const [doomed, setDoomed] = useState<BinEntry>();
  const bin = useAwaited(() => drafts.readBin(), [drafts.all.value, purges]);
  const purge = async (entry: BinEntry): Promise<void> => {
    setDoomed(undefined);
    const result = await drafts.deleteForGood(entry);
    if (!result.ok) notify({ tone: "error", text: `${result.message} Nothing was deleted.` });
    setPurges((count) => count + 1);
  };
  const entries = bin?.ok ? bin.value : [];
  return (
    <Dialog title="Bin" onClose={closeModal}>
      <ul class="bin" aria-label="Deleted drafts and files" aria-busy={!bin} hidden={entries.length === 0}>
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} onDelete={() => setDoomed(entry)} />
        ))}
      </ul>
      {bin && entries.length === 0 && (
        <EmptyState icon={Trash2} title={bin.ok ? "The bin is empty" : "The bin cannot be read"}>
          {!bin.ok && bin.message}
        </EmptyState>
      )}
      <p class="faint">Deleted drafts and files stay here for {BIN_DAYS} days.</p>
      {doomed && (
        <Dialog title="Delete for good?" onClose={() => setDoomed(undefined)}>
          <p>
            This takes {describeEntry(doomed)} out of the bin.{" "}
            {doomed.isDraft ? "Its history goes too." : "The draft's History may still have earlier versions."}
          </p>
          <DialogActions>
            <Button onClick={() => setDoomed(undefined)}>Keep it</Button>
            <Button look="danger" onClick={() => void purge(doomed)}>
              Delete for good
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </Dialog>
  );
}

function Row({ entry, onDelete }: { readonly entry: BinEntry; readonly onDelete: () => void }): JSX.Element {
  const { actions } = useProject();
  const { closeModal } = useWorkshop();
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
          {when} · {days === 1 ? "1 day" : `${days} days`} left
        </p>
      </div>
      <Button icon={ArchiveRestore} onClick={bringBack}>
        Restore
      </Button>
      <IconButton icon={Trash2} label={`Delete ${describeEntry(entry)} for good`} onClick={onDelete} />
    </li>
  );
}
