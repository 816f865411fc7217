import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TabRow } from "../../../ui/tab-row.tsx";
import { ARENA } from "../arena/arena-tool.tsx";
import { DEBUGGER } from "../debugger/debugger-tool.tsx";
import { SEARCH } from "../search/search-tool.tsx";
import { TESTS } from "../tests/tests-tool.tsx";
import { CONSOLE } from "./console.tsx";
import { PROBLEMS } from "./problems.tsx";
import { PROFILE } from "./profile.tsx";
import { shownTool } from "./shown.ts";
import type { Tool } from "../components/tool.ts";
import { VERIFY } from "./verify.tsx";
import "./tools.css";

const TOOLS = [PROBLEMS, CONSOLE, DEBUGGER, TESTS, ARENA, PROFILE, SEARCH, VERIFY];

function toolNamed(title: string): Tool {
  return TOOLS.find((tool) => tool.title === title) ?? PROBLEMS;
}

export function ToolsPane(): JSX.Element {
  useEffect(() => {
    const stops = TOOLS.map(({ follow }) => follow?.());
    return () => stops.forEach((stop) => stop?.());
  }, []);
  const { title, Content, Actions, roomy } = toolNamed(shownTool.value);
  return (
    <section class="tools-pane" aria-label="Tools" data-roomy={roomy}>
      <div class="pane-head">
        <TabRow
          label="Tools"
          names={TOOLS.map((tool) => tool.title)}
          shown={title}
          onShow={(name) => (shownTool.value = name)}
          badge={(name) => <Count tool={toolNamed(name)} />}
        />
        {Actions && <Actions />}
      </div>
      <div key={title} class="tools-panel" role="tabpanel" aria-label={title} tabIndex={0}>
        <Content />
      </div>
    </section>
  );
}

function Count({ tool }: { readonly tool: Tool }): JSX.Element | null {
  const count = tool.count?.() ?? 0;
  return count > 0 ? <span class="tool-count">{count}</span> : null;
}
