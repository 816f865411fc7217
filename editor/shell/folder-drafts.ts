import { idOf, sortedFiles } from "../../src/formats/mod/mod-source.ts";
import { FILE_LIMITS, readShare } from "../../src/formats/share/share.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { type FolderNews, FOLDERS_EVENTS } from "../../src/protocol/folders.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import type { PlaySession } from "../game/session.ts";
import { fileHash } from "../../src/formats/mod/content-hash.ts";
import { modSetFor } from "../project/mod-sets.ts";
import { notify } from "../ui/notices.tsx";
import { folderDraftKey } from "../sharing/folder-keys.ts";
import type { Project } from "../project/project.ts";
import { watchVisibility } from "../ui/cleanup.ts";

/** Under this, the fingerprint that each folder had when it was last copied. */
const COPIED = "folder/";

/** Keeps a draft in step with each mod that `tallow serve` watches, and so the preview, Maps and a game in Play. */
export function followFolders(project: Project, session: PlaySession): void {
  const { drafts, library, workspace } = project;
  /** The code that this tab last took of each mod. */
  const taken = new Map<string, string>();
  let dismissProblems: (() => void) | undefined;
  let events: EventSource | undefined;
  let queue = library.refresh();
  // A browser has six connections to a host, so a tab holds one only while it can be seen.
  watchVisibility((isVisible) => {
    events?.close();
    if (!isVisible) return;
    events = new EventSource(FOLDERS_EVENTS);
    events.addEventListener("message", ({ data }: MessageEvent<string>) => {
      queue = queue.then(() => take(JSON.parse(data) as FolderNews)).catch(reportError);
    });
  });

  async function take({ mods, problems }: FolderNews): Promise<void> {
    dismissProblems?.();
    dismissProblems = problems.length > 0 ? notify({ tone: "error", text: problems.join(" ") }) : undefined;
    const isFirst = taken.size === 0;
    const changed: ModSource[] = [];
    for (const { key, code } of mods) {
      if (taken.get(key) === code) continue;
      taken.set(key, code);
      const opened = readShare(code, FILE_LIMITS);
      const files = "share" in opened ? opened.share.mods[0]?.files : undefined;
      if (!files) continue;
      const draftKey = folderDraftKey(key);
      const mod = { name: idOf({ name: drafts.find(draftKey)?.name ?? "folder", files }), files };
      // Every tab that can be seen gets this message, and only the first has anything to copy.
      await navigator.locks.request(`tallow/${draftKey}`, () => copy(project, mod, draftKey));
      changed.push(mod);
    }
    const keys = mods.map(({ key }) => folderDraftKey(key));
    const open = workspace.draft.peek()?.key;
    if (isFirst && keys[0]) workspace.chooseDraft(open && keys.includes(open) ? open : keys[0]);
    if (!isFirst) await reloadGame(project, session, changed);
    await library.refresh();
  }
}

/** The folder wins, and whatever was changed here is set aside in a draft of its own. */
async function copy({ database, drafts }: Project, { name, files }: ModSource, key: string): Promise<void> {
  const stored = await database.read((reader) => reader.get<string>(COPIED + key));
  await drafts.refresh(key);
  const [last, now] = [stored.ok ? stored.value : undefined, fingerprint(files)];
  const held = drafts.find(key);
  if (held && last === now) return;
  if (held && stored.ok && ![last, now].includes(fingerprint(held.files))) {
    drafts.change(drafts.newKey(), held.files, held.name);
    notify({ text: `${name} changed on disk. What you changed here is kept in another draft.` });
  }
  const changes = new Map<string, Uint8Array | undefined>(
    [...(held?.files.keys() ?? [])].map((path) => [path, undefined]),
  );
  for (const [path, bytes] of files) {
    const old = held?.files.get(path);
    if (old && fileHash(old) === fileHash(bytes)) changes.delete(path);
    else changes.set(path, bytes);
  }
  if (changes.size > 0) drafts.change(key, changes, name);
  await drafts.settled();
  await database.write((writer) => writer.put(COPIED + key, now));
}

async function reloadGame({ library }: Project, { game }: PlaySession, changed: readonly ModSource[]): Promise<void> {
  const running = game.peek();
  if (!running) return;
  const { mods, settings = {} } = running.mods;
  const newest = mods.map((own) => changed.find(({ name }) => name === own.name) ?? own);
  if (newest.some((mod) => changed.includes(mod)))
    await running.reload(modSetFor(newest, settings, library.mods.peek()));
}

function fingerprint(files: ModSource["files"]): string {
  return fileHash(encodeText(JSON.stringify(sortedFiles(files).map(([path, bytes]) => [path, fileHash(bytes)]))));
}
