import { effect, signal, untracked } from "@preact/signals";
import { Unplug } from "lucide-preact";
import type { ComponentType } from "preact";
import { isSoundPath } from "../../../../src/formats/mod/mod-paths.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import { cleanups } from "../../../ui/cleanup.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { useAwaited } from "../../../ui/use-awaited.ts";
import type { Tool } from "../components/tool.ts";
import type { Workshop } from "../state/workshop.ts";

const TITLE = "Sounds";

/** The tool itself is fetched when it is first shown. Opening a sound file shows it. */
export function createSoundsTool(workshop: Workshop): Tool {
  const { visit } = workshop.project.workspace;
  /** A definition's id, or a file. */
  const chosen = signal<string | FileAddress | undefined>(undefined);
  let Pane: ComponentType | undefined;
  const load = (): Promise<unknown> =>
    import("./sounds-pane.tsx").then(
      ({ createSoundsPane }) => (Pane ??= createSoundsPane(workshop, chosen)),
      () => false,
    );
  return {
    title: TITLE,
    roomy: true,
    Content() {
      const hasFailed = useAwaited(load, []) === false;
      return Pane ? <Pane /> : hasFailed ? <EmptyState icon={Unplug} title="This tool could not be fetched" /> : null;
    },
    follow() {
      const earlier = visit.peek();
      const stopVisits = effect(() => {
        const { value } = visit;
        if (!value || value === earlier || !isSoundPath(value.file.path)) return;
        untracked(() => ([chosen.value, workshop.shownTool.value] = [value.file, TITLE]));
      });
      return cleanups(stopVisits, () => workshop.preview.speaker.stop());
    },
  };
}
