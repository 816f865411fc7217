import { History } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPicturePath } from "../../../../src/formats/mod/mod-paths.ts";
import { megabytes } from "../../../../src/formats/text/wording.ts";
import type { Project } from "../../../project/project.ts";
import { HISTORY_LIMITS, readVersion, readVersions, type Version } from "../../../storage/drafts-history.ts";
import { movesBetween } from "../../../project/drafts/drafts-store.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { notify } from "../../../ui/notices.tsx";
import { optionsOf, Select } from "../../../ui/select.tsx";
import { useAwaited } from "../../../ui/use-awaited.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import { changesProblem } from "../../../project/drafts/paths.ts";
import { Difference } from "./difference.tsx";
import { PictureVersion } from "./picture-version.tsx";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import "./history.css";

const NOTHING = new Uint8Array();
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
});

/** With an empty path, it opens on the draft's file that changed last. */
export function showHistory({ modal }: Workshop, file: FileAddress): void {
  modal.value = <HistoryDialog file={file} />;
}

function HistoryDialog({ file: { source, path: asked } }: { readonly file: FileAddress }): JSX.Element {
  const { project, closeModal } = useWorkshop();
  const { database, drafts, sources } = project;
  const stored = useAwaited(
    () => drafts.settled().then(() => database.read((reader) => readVersions(reader, source))),
    [source, drafts.find(source)],
  );
  const all = stored?.ok ? stored.value : [];
  const [chosenPath, setPath] = useState(asked);
  const [chosenTime, setChosenTime] = useState<number>();
  // Another tab may rename the file meanwhile.
  useEffect(
    () =>
      drafts.watch((before, after) => {
        if (before?.key === source && after) setPath((shown) => movesBetween(before, after).get(shown) ?? shown);
      }),
    [source],
  );
  const path = chosenPath || (all[0]?.path ?? "");
  const isPicture = isPicturePath(path);
  const versions = all.filter((each) => each.path === path);
  const version = versions.find(({ time }) => time === chosenTime) ?? versions[0];
  const held = useAwaited(
    async () => version && { version, bytes: await database.read((reader) => readVersion(reader, version)) },
    [version],
  );
  const bytes = held?.version === version && held?.bytes.ok ? held.bytes.value : undefined;
  const paths = [...new Set([path, ...all.map((each) => each.path)])].filter((each) => each !== "").sort();
  const options = optionsOf(paths, (each) => (sources.bytesAt({ source, path: each }) ? each : `${each} (deleted)`));
  const choose = (): void => {
    closeModal();
    if (version && bytes) restore(project, version, bytes);
  };
  return (
    <Dialog title="History" onClose={closeModal}>
      <div class="history" aria-busy={!stored}>
        <div class="history-versions">
          <Select label="File" hidden={paths.length === 0} value={path} options={options} onChoose={setPath} />
          <ul class="scrolls" aria-label="Versions">
            {versions.map((each) => (
              <li key={each.time}>
                <button type="button" aria-pressed={each === version} onClick={() => setChosenTime(each.time)}>
                  {WHEN.format(each.time)}
                </button>
              </li>
            ))}
          </ul>
        </div>
        {bytes && isPicture && <PictureVersion bytes={bytes} />}
        {bytes && !isPicture && <Difference from={sources.bytesAt({ source, path }) ?? NOTHING} to={bytes} />}
        {stored && !version && (
          <EmptyState icon={History} title={stored.ok ? "No earlier version" : "History cannot be read"}>
            {stored.ok
              ? "As you edit, a version is kept each minute, and before text is replaced. Deleted files are in the bin."
              : stored.message}
          </EmptyState>
        )}
      </div>
      <p class="faint">
        {isPicture
          ? "Restoring brings back the picture that is shown."
          : "Restoring takes away the lines marked − and brings back those marked +."}{" "}
        This browser keeps up to {HISTORY_LIMITS.perFile} versions of a file, and {megabytes(HISTORY_LIMITS.bytes)} in
        all.
      </p>
      <DialogActions>
        <Button onClick={closeModal}>Cancel</Button>
        <Button look="primary" disabled={!bytes} onClick={choose}>
          Restore this version
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function restore({ actions, drafts, workspace }: Project, { draft, path, time }: Version, bytes: Uint8Array): void {
  const [files, changes] = [drafts.find(draft)?.files, new Map([[path, bytes]])];
  const problem = files ? changesProblem(files, changes) : "The draft is gone.";
  if (problem !== undefined) return void notify({ tone: "error", text: `Nothing was restored. ${problem}` });
  actions.changeFiles(`Restored ${path} as of ${WHEN.format(time)}.`, draft, changes);
  workspace.openFile({ source: draft, path });
}
