import { signal } from "@preact/signals";
import { Check, CircleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { Button, IconButton } from "./button.tsx";
import "./notices.css";

export interface Notice {
  readonly text: string;
  /** An error stays until it is dismissed. */
  readonly tone?: "info" | "error";
  readonly action?: { readonly label: string; readonly run: () => void };
  /** A notice replaces an earlier one on the same topic. */
  readonly topic?: string;
}

const SHOWN_MS = 8000;
const MOST_SHOWN = 4;

const shown = signal<readonly Notice[]>([]);

/** Shows a notice in the corner of the app, and returns a function that takes it away. */
export function notify(notice: Notice): () => void {
  const others = shown.peek().filter(({ topic, text }) => (topic ?? text) !== (notice.topic ?? notice.text));
  shown.value = [...others, notice].slice(-MOST_SHOWN);
  if (notice.tone !== "error") setTimeout(() => dismiss(notice), SHOWN_MS);
  return () => dismiss(notice);
}

function dismiss(notice: Notice): void {
  shown.value = shown.peek().filter((other) => other !== notice);
}

/** For a change of view, where an offer to undo would be out of place. */
export function dismissInfo(): void {
  shown.value = shown.peek().filter(({ tone }) => tone === "error");
}

export function Notices(): JSX.Element {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {shown.value.map((notice) => (
        <NoticeCard key={notice} notice={notice} />
      ))}
    </section>
  );
}

function NoticeCard({ notice }: { readonly notice: Notice }): JSX.Element {
  const { text, tone = "info", action } = notice;
  const act = (): void => {
    dismiss(notice);
    action?.run();
  };
  return (
    <div class={`notice card notice-${tone}`} role={tone === "error" ? "alert" : undefined}>
      {tone === "error" ? <CircleAlert aria-hidden="true" /> : <Check aria-hidden="true" />}
      <p>{text}</p>
      {action && <Button onClick={act}>{action.label}</Button>}
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
    </div>
  );
}
