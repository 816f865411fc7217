import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TabRow } from "../../../ui/tab-row.tsx";
import { createArenaTool } from "../arena/arena-tool.tsx";
import { createDebuggerTool } from "../debugger/debugger-tool.tsx";
import { createDialogueTool } from "../dialogue/dialogue-tool.tsx";
import { createSoundsTool } from "../sounds/sounds-tool.tsx";
import { createSpritesTool } from "../sprites/sprites-tool.tsx";
import { createTestsTool } from "../tests/tests-tool.tsx";
import { createConsoleTool } from "./console.tsx";
import { createProblemsTool } from "./problems.tsx";
import { PROFILE } from "./profile.tsx";
import type { Tool } from "../components/tool.ts";
import { createVerifyTool } from "./verify.tsx";
import type { Workshop } from "../state/workshop.ts";
import { cleanups } from "../../../ui/cleanup.ts";
import "./tools.css";

/** The search tool is made by the view, since the editor starts searches too. */
export function createToolsPane(workshop: Workshop, search: Tool): ComponentType {
  const { shownTool } = workshop;
  const problems = createProblemsTool(workshop);
  const tools = [
    problems,
    createConsoleTool(workshop),
    createDebuggerTool(workshop),
    createTestsTool(workshop),
    createArenaTool(workshop),
    createDialogueTool(workshop),
    createSoundsTool(workshop),
    createSpritesTool(workshop),
    PROFILE,
    search,
    createVerifyTool(workshop),
  ];
  const toolNamed = (title: string): Tool => tools.find((tool) => tool.title === title) ?? problems;
  return function ToolsPane() {
    useEffect(() => cleanups(...tools.map(({ follow }) => follow?.())), []);
    const { title, Content, Actions, roomy } = toolNamed(shownTool.value);
    return (
      <section class="pane tools-pane" aria-label="Tools" data-roomy={roomy}>
        <div class="pane-head">
          <TabRow
            label="Tools"
            names={tools.map((tool) => tool.title)}
            shown={title}
            onShow={(name) => (shownTool.value = name)}
            badge={(name) => <Count tool={toolNamed(name)} />}
          />
          {Actions && <Actions />}
        </div>
        <div key={title} class="tools-panel scrolls" role="tabpanel" aria-label={title} tabIndex={0}>
          <Content />
        </div>
      </section>
    );
  };
}

function Count({ tool }: { readonly tool: Tool }): JSX.Element | null {
  const count = tool.count?.() ?? 0;
  return count > 0 ? <span class="tool-count">{count}</span> : null;
}
