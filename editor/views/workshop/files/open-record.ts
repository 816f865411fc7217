import { readRecordFile } from "../../../../src/formats/record/record-file.ts";
import {
  containerKind,
  LARGEST_SAVE,
  RECORD_EXTENSION,
  SAVE_EXTENSION,
  tooLarge,
} from "../../../../src/formats/save/container.ts";
import { mainFirst } from "../../../../src/formats/share/share.ts";
import type { ModSource } from "../../../../src/protocol/mods.ts";
import { bareModFiles } from "../../../project/drafts/bare-mod.ts";
import { creating } from "../../../project/drafts/file-changes.ts";
import type { Project } from "../../../project/project.ts";
import { type ChosenFile, readBytes } from "../../../ui/chosen-files.ts";
import { notify } from "../../../ui/notices.tsx";
import { recordedSources } from "../state/recorded-mods.ts";
import type { Workshop } from "../state/workshop.ts";

/** By its name or, if a mail program changed that, by its first bytes. One inside a folder is a file of a mod. */
export async function isRecordOrSave({ path, file }: ChosenFile): Promise<boolean> {
  if (path.includes("/")) return false;
  if (path.endsWith(RECORD_EXTENSION) || path.endsWith(SAVE_EXTENSION)) return true;
  const start = await readBytes(file.slice(0, 64)).catch(() => new Uint8Array());
  return start.length === 64 && containerKind(start) !== undefined;
}

/** Plays a record or a save onto the timeline, and goes to the draft of the mod that it is about. */
export async function openRecord(workshop: Workshop, file: File): Promise<void> {
  const { project } = workshop;
  const refuse = (reason: string): void => void notify({ tone: "error", text: `${file.name}: ${reason}` });
  const read = file.size > LARGEST_SAVE ? tooLarge("record", file.size) : readRecordFile(await readBytes(file));
  if ("error" in read) return refuse(read.error);

  const mods = mainFirst(recordedSources(read.record));
  // The preview belongs to a draft, and which mod failed is not known until it has played the record.
  if (!project.workspace.hasDraft.peek() && !goToDraft(project, mods)) {
    goToDraft(project, [{ name: "my_mod", files: bareModFiles("my_mod", "My mod") }]);
  }
  const shown = await workshop.showRecord({ title: file.name, record: read.record });
  if (!shown) return;
  const errors = shown.problems.filter(({ severity }) => severity === "error");
  if (!shown.isOpen) return refuse(`it does not open. ${errors[0]?.message ?? ""}`);

  const origins = errors.flatMap((error) => [error, ...(error.traceback ?? [])]);
  goToDraft(project, [...origins.flatMap(({ mod }) => mods.filter(({ name }) => name === mod)), ...mods]);
  workshop.shownTool.value = "Problems";
  project.workspace.shownPane.value = errors.length > 0 ? "Tools" : "Preview";
}

/** Goes to the first mod that has a draft or can have one. A draft of a bundled mod would hide it from all other drafts. */
function goToDraft({ workspace, drafts, sources, actions }: Project, mods: readonly ModSource[]): boolean {
  return mods.some(({ name, files }) => {
    const draft = [...drafts.all.peek(), workspace.draft.peek()].findLast((each) => each?.name === name);
    if (draft) workspace.chooseDraft(draft.key);
    else if (sources.bundled.some((mod) => mod.name === name)) return false;
    else actions.perform(`Made ${name} a draft.`, creating(drafts, { name, files }));
    return true;
  });
}
