import { signal } from "@preact/signals";
import { MessagesSquare, Play, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button, IconButton } from "../../../ui/button.tsx";
import { counted } from "../../../ui/counted.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Select } from "../../../ui/select.tsx";
import { OriginLink } from "../components/origin-link.tsx";
import type { Tool } from "../components/tool.ts";
import { useAnswer } from "../components/use-answer.ts";
import type { Workshop } from "../state/workshop.ts";
import { Graph } from "./dialogue-graph.tsx";
import "./dialogue.css";

const ZOOMS = [0.4, 0.55, 0.75, 1];

/** Draws a dialogue as a graph, and starts it in the preview from any node. */
export function createDialogueTool({ preview, pacer, project, isPainting }: Workshop): Tool {
  const chosen = signal<string | undefined>(undefined);
  const zoom = signal(ZOOMS.length - 1);

  async function start(dialogue: string, node?: string): Promise<void> {
    // A speaker that has only just been defined would otherwise come twice.
    await preview.summonNew();
    pacer.giveWay();
    isPainting.value = false;
    project.workspace.shownPane.value = "Preview";
    await preview.command({ type: "dialogue", dialogue, node });
    // Enter would otherwise start it again, in place of going on.
    document.querySelector<HTMLElement>(".game-compact")?.focus({ preventScroll: true });
  }

  function Content(): JSX.Element {
    const open = preview.frame.value?.dialogue;
    useEffect(() => void (open && (chosen.value = open.dialogue)), [open?.dialogue]);
    const ids = preview.idsOf("dialogue");
    const id = ids.find((each) => each === chosen.value) ?? ids[0];
    const graph = useAnswer(id === undefined ? undefined : (studio) => studio.dialogueGraph(id), [id]);
    if (id === undefined) {
      return (
        <EmptyState icon={MessagesSquare} title="No dialogue is defined">
          Add one with define.dialogue, or choose the talker under New monster. Its nodes are then drawn here.
        </EmptyState>
      );
    }
    const unreached = graph?.nodes.filter(({ depth }) => depth === undefined).length ?? 0;
    return (
      <div class="dialogue-tool">
        <div class="dialogue-bar">
          <Select label="Dialogue" value={id} options={ids} onChoose={(value) => (chosen.value = value)} />
          <Button icon={Play} once onClick={() => start(id)}>
            Start
          </Button>
          {graph && !graph.script && <p class="faint">{counted(graph.nodes.length, "node")}</p>}
          {unreached > 0 && <p class="dialogue-unreached">{unreached} cannot be reached from the start</p>}
          {graph?.script && <OriginLink origin={graph.script} />}
          {graph && !graph.script && (
            <div class="dialogue-zoom">
              <IconButton
                icon={ZoomOut}
                label="Zoom the graph out"
                disabled={zoom.value === 0}
                onClick={() => zoom.value--}
              />
              <IconButton
                icon={ZoomIn}
                label="Zoom the graph in"
                disabled={zoom.value === ZOOMS.length - 1}
                onClick={() => zoom.value++}
              />
            </div>
          )}
        </div>
        {graph?.script && (
          <p class="tool-note">
            This dialogue is a script, which has no nodes to draw. Start runs it from the top, and the debugger steps
            through it.
          </p>
        )}
        {graph && !graph.script && (
          <div class="dialogue-scroller" tabIndex={0} role="group" aria-label="Graph">
            <Graph
              graph={graph}
              zoom={ZOOMS[zoom.value] ?? 1}
              current={open?.dialogue === graph.id ? open.node : undefined}
              onStart={(node) => start(graph.id, node)}
            />
          </div>
        )}
      </div>
    );
  }

  return { title: "Dialogue", Content, roomy: true };
}
