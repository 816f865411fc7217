import { Unplug } from "lucide-preact";
import type { ComponentType } from "preact";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { useAwaited } from "../../../ui/use-awaited.ts";
import type { Tool } from "../components/tool.ts";
import { SPRITES_TOOL, type Workshop } from "../state/workshop.ts";

/** The picker and the pixel editor are fetched when the tool is first opened, with the PNG decoder that they need. */
export function createSpritesTool(workshop: Workshop): Tool {
  let Pane: ComponentType | undefined;
  const load = async (): Promise<{ Loaded: ComponentType | undefined }> => {
    const module = await import("./sprites-pane.tsx").catch(() => undefined);
    return { Loaded: (Pane ??= module?.createSpritesPane(workshop)) };
  };
  return {
    title: SPRITES_TOOL,
    roomy: true,
    Content() {
      const fetched = useAwaited(load, []);
      if (!fetched) return null;
      return fetched.Loaded ? (
        <fetched.Loaded />
      ) : (
        <EmptyState icon={Unplug} title="The Sprites tool could not be fetched">
          Check your connection, and reload the page.
        </EmptyState>
      );
    },
  };
}
