import { effect } from "@preact/signals";
import { fileRole, nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { movesBetween } from "../../../project/drafts/drafts-store.ts";
import { type Cleanup, cleanups } from "../../../ui/cleanup.ts";
import type { Maps } from "./maps.ts";

/** Keeps showing a draft's file when another tab renames it. */
export function followFile({ project, route, subject }: Maps): Cleanup {
  const { fileEditedElsewhere } = project.workspace;
  const stopShowing = effect(() => {
    const { mod, file } = subject.value ?? {};
    fileEditedElsewhere.value = mod && file && { source: mod.key, path: file.path };
  });
  const stopWatching = project.drafts.watch((before, after) => {
    const shown = fileEditedElsewhere.peek();
    if (!before || !after || shown?.source !== before.key) return;
    const path = movesBetween(before, after).get(shown.path) ?? shown.path;
    const now = route.address.peek();
    const id = `${after.name}:${nameOfFile(path)}`;
    if (id !== now.id && fileRole(path) === now.kind) route.go({ ...now, id }, true);
  });
  return cleanups(stopShowing, stopWatching, () => (fileEditedElsewhere.value = undefined));
}
