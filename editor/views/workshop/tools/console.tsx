import { type Signal, signal } from "@preact/signals";
import { ChevronRight, Eraser, Terminal } from "lucide-preact";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Select } from "../../../ui/select.tsx";
import type { Exchange, PrintedLine } from "../state/output.ts";
import { FixedTree } from "../components/value-tree.tsx";
import { OriginLink } from "../components/origin-link.tsx";
import type { Tool } from "../components/tool.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";

const MOST_RECALLED = 100;

interface PromptProps {
  /** What was entered, latest first. */
  readonly entered: Signal<readonly string[]>;
  readonly chosenMod: Signal<string | undefined>;
}

export function createConsoleTool({ preview: { output } }: Workshop): Tool {
  const prompt: PromptProps = { entered: signal([]), chosenMod: signal(undefined) };
  return {
    title: "Console",
    Content: () => <Console {...prompt} />,
    count: () => output.printed.value.length,
    Actions: () => <IconButton icon={Eraser} label="Clear the console" onClick={() => output.clearPrinted()} />,
  };
}

function Console(prompt: PromptProps): JSX.Element {
  const { printed, exchanges } = useWorkshop().preview.output;
  const lines = [...printed.value, ...exchanges.value].sort((a, b) => a.serial - b.serial);
  const panel = useRef<HTMLDivElement>(null);
  // New lines scroll into view, unless the reader has scrolled up.
  const before = panel.current;
  const wasAtEnd = !before || before.scrollHeight - before.scrollTop - before.clientHeight < 8;
  useLayoutEffect(() => {
    if (wasAtEnd) panel.current?.scrollTo({ top: panel.current.scrollHeight });
  }, [printed.value]);
  useLayoutEffect(() => panel.current?.scrollTo({ top: panel.current.scrollHeight }), [exchanges.value]);
  return (
    <div class="console">
      <div ref={panel} class="tools-panel scrolls" role="group" aria-label="Output" tabIndex={0}>
        {lines.length === 0 ? (
          <EmptyState icon={Terminal} title="Nothing printed yet">
            <code>print(self.hp)</code> in a hook shows here. Below, try <code>player.hp</code>.
          </EmptyState>
        ) : (
          <ul class="tool-list">
            {lines.map((line) =>
              "source" in line ? (
                <Answered key={line.serial} exchange={line} />
              ) : (
                <Printed key={line.serial} line={line} />
              ),
            )}
          </ul>
        )}
      </div>
      <Prompt {...prompt} />
    </div>
  );
}

function Printed({ line }: { readonly line: PrintedLine }): JSX.Element {
  return (
    <li class="printed">
      <samp class="tool-text">{line.text}</samp> {line.count > 1 && <span class="tool-count">×{line.count}</span>}{" "}
      <OriginLink origin={line} />
    </li>
  );
}

function Answered({ exchange: { source, values, error, note } }: { readonly exchange: Exchange }): JSX.Element {
  return (
    <li class="printed">
      <div aria-live="polite">
        <samp class="tool-text faint">› {source}</samp>
        {values.length > 0 && <FixedTree nodes={values} />}
        {error !== undefined && (
          <p class="tool-text" data-severity="error">
            Error: {error}
          </p>
        )}
        {note !== undefined && <p class="faint">{note}</p>}
      </div>
    </li>
  );
}

function Prompt({ entered, chosenMod }: PromptProps): JSX.Element {
  const workshop = useWorkshop();
  const { preview, selection } = workshop;
  const [text, setText] = useState("");
  const recalled = useRef(-1);
  const { report, mods: sources } = preview.running.value ?? {};
  const mods = report?.mods.map(({ manifest }) => manifest.id) ?? [];
  const mod = [chosenMod.value, sources?.[0]?.name].find((id) => id !== undefined && mods.includes(id)) ?? mods.at(-1);
  const isPaused = preview.pause.value !== undefined;
  const press = (event: TargetedKeyboardEvent<HTMLTextAreaElement>): void => {
    const way = event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0;
    if (way !== 0 && (!text.includes("\n") || text === entered.value[recalled.current])) {
      recalled.current = Math.min(entered.value.length - 1, Math.max(-1, recalled.current + way));
      setText(entered.value[recalled.current] ?? "");
    } else if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      const source = event.currentTarget.value.trim();
      if (source !== "" && mod !== undefined) {
        entered.value = [source, ...entered.value.filter((line) => line !== source)].slice(0, MOST_RECALLED);
        void preview.evaluate({
          mod,
          source,
          self: selection.entity.peek(),
          frame: workshop.debugger.stackDepth.peek(),
        });
        recalled.current = -1;
        setText("");
      }
    } else return;
    event.preventDefault();
  };
  return (
    <div class="console-line">
      <ChevronRight aria-hidden="true" />
      <textarea
        class="field"
        rows={1}
        aria-label="Lua"
        placeholder={
          isPaused ? "Lua, with the stopped function's variables" : "Lua, with player, level, state and self"
        }
        spellcheck={false}
        autocapitalize="off"
        disabled={mod === undefined}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={press}
      />
      {!isPaused && <Select label="As the mod" value={mod} options={mods} onChoose={(id) => (chosenMod.value = id)} />}
    </div>
  );
}
