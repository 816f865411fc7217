import { signal } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { CONSOLE } from "./console.tsx";
import { PROBLEMS } from "./problems.tsx";
import { VERIFY } from "./verify.tsx";
import "./tools.css";

const TOOLS = [PROBLEMS, CONSOLE, VERIFY];

const shown = signal(PROBLEMS);

export function ToolsPane(): JSX.Element {
  const { title, Content, Actions } = shown.value;
  const press = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? TOOLS.length - 1 : 0;
    if (step === 0) return;
    const next = (TOOLS.indexOf(shown.value) + step) % TOOLS.length;
    shown.value = TOOLS[next] ?? PROBLEMS;
    currentTarget.querySelectorAll("button")[next]?.focus();
  };
  return (
    <section class="tools-pane" aria-label="Tools">
      <div class="pane-head">
        <div class="tools-tabs" role="tablist" aria-label="Tools" onKeyDown={press}>
          {TOOLS.map((tool) => {
            const count = tool.count?.() ?? 0;
            return (
              <button
                key={tool.title}
                type="button"
                role="tab"
                aria-selected={tool === shown.value}
                tabIndex={tool === shown.value ? 0 : -1}
                onClick={() => (shown.value = tool)}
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
