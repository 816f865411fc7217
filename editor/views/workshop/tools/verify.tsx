import { signal } from "@preact/signals";
import { CircleCheck, Hourglass, Repeat2 } from "lucide-preact";
import type { JSX } from "preact";
import { hasErrors } from "../../../../src/protocol/problem.ts";
import type { RunResult } from "../../../../worker/client.ts";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { notify } from "../../../ui/notices.tsx";
import type { Source } from "../../../project/drafts/sources.ts";
import { optionsOf, Select } from "../../../ui/select.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import type { Tool } from "../components/tool.ts";
import type { Workshop } from "../state/workshop.ts";
import { messageOf } from "../../../ui/error-message.ts";

const LENGTHS = optionsOf(["20", "100", "500"], (length) => `${length} turns`);

export function createVerifyTool({ preview }: Workshop): Tool {
  const turns = signal(20);
  const busy = signal(false);
  const result = signal<{ readonly mods: readonly Source[]; readonly verdict: RunResult } | undefined>(undefined);

  async function verify(): Promise<void> {
    const running = preview.running.peek();
    if (!running) return;
    const { mods, start } = running;
    busy.value = true;
    try {
      result.value = { mods, verdict: await preview.client.run({ mods }, start, turns.peek(), { verify: true }) };
    } catch (error) {
      notify({ tone: "error", text: `Verify did not finish. ${messageOf(error)}` });
    }
    busy.value = false;
  }

  function VerifyControls(): JSX.Element {
    const canRun = preview.runState.value === "live" && !busy.value;
    return (
      <>
        <Select
          label="Turns to play"
          disabled={busy.value}
          value={String(turns.value)}
          options={LENGTHS}
          onChoose={(length) => (turns.value = Number(length))}
        />
        <Button icon={Repeat2} disabled={!canRun} onClick={() => void verify()}>
          Verify
        </Button>
      </>
    );
  }

  function Verify(): JSX.Element {
    const { mods, verdict } = result.value ?? {};
    const running = preview.running.value?.mods;
    if (busy.value) return <EmptyState icon={Hourglass} title={`Playing ${turns.value} turns twice…`} />;
    if (!verdict || mods?.[0]?.key !== running?.[0]?.key) {
      return (
        <EmptyState icon={Repeat2} title="Does the mod survive a save?">
          The bot plays this level twice, once reloading on every turn. If the two games part, as when a{" "}
          <code>cache()</code> changes what happens, the value that differs is named here.
        </EmptyState>
      );
    }
    const aside = mods === running ? "" : " The mod has changed since.";
    if (verdict.problems.length === 0) {
      return (
        <EmptyState icon={CircleCheck} title="The two games agree">
          They were the same on every turn up to turn {verdict.end?.turn ?? 0}.{aside}
        </EmptyState>
      );
    }
    return (
      <>
        <p class="tool-note">
          {hasErrors(verdict.problems) ? "Errors" : "Warnings"} by turn {verdict.end?.turn ?? 0}.{aside}
        </p>
        <ProblemList problems={verdict.problems} />
      </>
    );
  }

  return { title: "Verify", Content: Verify, Actions: VerifyControls };
}
