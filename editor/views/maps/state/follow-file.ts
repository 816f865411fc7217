import { effect } from "@preact/signals";
import { fileRole, nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { draftStore, movesBetween } from "../../../project/drafts/drafts.ts";
import { fileOnShow } from "../../../project/drafts/other-tabs.ts";
import type { Maps } from "./maps.ts";

/** Keeps showing a draft's file when another tab renames it, until the function that it returns is called. */
export function followFile({ route, subject }: Maps): () => void {
  const stopShowing = effect(() => {
    const { mod, file } = subject.value ?? {};
    fileOnShow.value = mod && file && { source: mod.key, path: file.path };
  });
  const stopWatching = draftStore.watch((before, after) => {
    const shown = fileOnShow.peek();
    if (!before || !after || shown?.source !== before.key) return;
    const path = movesBetween(before, after).get(shown.path) ?? shown.path;
    const now = route.address.peek();
    const id = `${after.name}:${nameOfFile(path)}`;
    if (id !== now.id && fileRole(path) === now.kind) route.go({ ...now, id }, true);
  });
  return () => {
    stopShowing();
    stopWatching();
    fileOnShow.value = undefined;
  };
}
