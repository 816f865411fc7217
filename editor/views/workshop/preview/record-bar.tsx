import { RefreshCw, X } from "lucide-preact";
import type { JSX } from "preact";
import { Button, IconButton } from "../../../ui/button.tsx";
import { useWorkshop } from "../state/context.ts";

/** While a record is open: whose code the game is running, and the ways on. */
export function RecordBar(): JSX.Element | null {
  const workshop = useWorkshop();
  const { setup, mods = [] } = workshop.preview.running.value ?? {};
  if (!setup?.record) return null;
  const drafts = mods.filter(({ readOnly }) => !readOnly).map(({ name }) => name);
  const replay = async (): Promise<void> => {
    await workshop.preview.replayRecord();
    const shown = workshop.project.workspace.activeFile.peek();
    const own = shown && workshop.origins.draftFileOf(shown);
    if (own) workshop.project.workspace.openFile(own);
  };
  return (
    <div class="preview-record" role="group" aria-label="Record">
      <p>
        {drafts.length > 0 ? `The recorded game, with your ${drafts.join(" and ")}.` : "The game as it was recorded."}
        {workshop.preview.hasLeftRecord.value && " You have played on. Reset brings back the recorded moves."}
      </p>
      <Button icon={RefreshCw} once onClick={replay}>
        Replay with this draft
      </Button>
      <IconButton icon={X} label="Close the record" once onClick={() => workshop.closeRecord()} />
    </div>
  );
}
