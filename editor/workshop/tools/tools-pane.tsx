import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect } from "preact/hooks";
import { ARENA } from "../arena/arena-tool.tsx";
import { SEARCH } from "../search/search-tool.tsx";
import { TESTS } from "../tests/tests-tool.tsx";
import { CONSOLE } from "./console.tsx";
import { PROBLEMS } from "./problems.tsx";
import { shownTool } from "./shown.ts";
import { VERIFY } from "./verify.tsx";
import "./tools.css";

const TOOLS = [PROBLEMS, CONSOLE, TESTS, ARENA, SEARCH, VERIFY];

export function ToolsPane(): JSX.Element {
  useEffect(() => {
    const stops = TOOLS.map(({ follow }) => follow?.());
    return () => stops.forEach((stop) => stop?.());
  }, []);
  const shown = TOOLS.find((tool) => tool.title === shownTool.value) ?? PROBLEMS;
  const { title, Content, Actions, roomy } = shown;
  const press = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? TOOLS.length - 1 : 0;
    if (step === 0) return;
    const next = (TOOLS.indexOf(shown) + step) % TOOLS.length;
    shownTool.value = (TOOLS[next] ?? PROBLEMS).title;
    currentTarget.querySelectorAll("button")[next]?.focus();
  };
  return (
    <section class="tools-pane" aria-label="Tools" style={{ minHeight: roomy ? "50%" : undefined }}>
      <div class="pane-head">
        <div class="tools-tabs" role="tablist" aria-label="Tools" onKeyDown={press}>
          {TOOLS.map((tool) => {
            const count = tool.count?.() ?? 0;
            return (
              <button
                key={tool.title}
                type="button"
                role="tab"
                aria-selected={tool === shown}
                tabIndex={tool === shown ? 0 : -1}
                onClick={() => (shownTool.value = tool.title)}
              >
                {tool.title} {count > 0 && <span class="tool-count">{count}</span>}
              </button>
            );
          })}
        </div>
        {Actions && <Actions />}
      </div>
      <div key={title} class="tools-panel" role="tabpanel" aria-label={title} tabIndex={0}>
        <Content />
      </div>
    </section>
  );
}
