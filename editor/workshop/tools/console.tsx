import { Eraser, Terminal } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { preview } from "../preview/instance.ts";
import { OriginLink } from "./origin-link.tsx";
import type { Tool } from "./tool.ts";

export const CONSOLE: Tool = {
  title: "Console",
  Content: Console,
  count: () => preview.output.printed.value.length,
  Actions: () => <IconButton icon={Eraser} label="Clear the console" onClick={() => preview.output.clearPrinted()} />,
};

function Console(): JSX.Element {
  const lines = preview.output.printed.value;
  const list = useRef<HTMLUListElement>(null);
  // New lines scroll into view, unless the reader has scrolled up.
  const before = list.current?.parentElement;
  const wasAtEnd = !before || before.scrollHeight - before.scrollTop - before.clientHeight < 8;
  useLayoutEffect(() => {
    const panel = list.current?.parentElement;
    if (wasAtEnd) panel?.scrollTo({ top: panel.scrollHeight });
  }, [lines]);
  if (lines.length === 0) {
    return (
      <EmptyState icon={Terminal} title="Nothing printed yet">
        Call <code>print(self.hp)</code> in a hook, and it shows here with its line.
      </EmptyState>
    );
  }
  return (
    <ul ref={list} class="tool-list">
      {lines.map((line) => (
        <li key={line.serial} class="printed">
          <samp class="tool-text">{line.text}</samp> {line.count > 1 && <span class="tool-count">×{line.count}</span>}{" "}
          <OriginLink origin={line} />
        </li>
      ))}
    </ul>
  );
}
