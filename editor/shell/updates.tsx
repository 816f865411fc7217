import { RefreshCw } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/button.tsx";
import { notify } from "../ui/notices.tsx";
import type { AppState } from "./app-state.ts";

/** Fetching every file of the app would slow the view that is opening. */
const START_DELAY_MS = 3000;
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Has the browser keep the app, and looks for new versions. One is never put in use until the user asks. */
export function keepOffline(app: AppState): void {
  // Pages that are not served securely have no service workers.
  if (!("serviceWorker" in navigator)) return;
  const { controller } = navigator.serviceWorker;
  controller?.postMessage("started");
  // Where workers are refused, the app only needs the network.
  setTimeout(() => void register(app).catch(() => undefined), controller ? 0 : START_DELAY_MS);
}

async function register(app: AppState): Promise<void> {
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  const watch = (worker: ServiceWorker | null): void => {
    // The first worker of all has no other before it.
    if (!worker || !registration.active) return;
    const offer = (): void => {
      if (worker.state === "installed") app.newerWorker.value = worker;
    };
    worker.addEventListener("statechange", offer);
    offer();
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  setInterval(() => void registration.update().catch(() => undefined), CHECK_EVERY_MS);
}

export function UpdateButton({ app }: { readonly app: AppState }): JSX.Element | null {
  const worker = app.newerWorker.value;
  if (!worker) return null;
  return (
    <Button
      icon={RefreshCw}
      title="A new version is ready. Your work is kept."
      onClick={() => void update(app, worker)}
    >
      Update Tallow
    </Button>
  );
}

async function update(app: AppState, worker: ServiceWorker): Promise<void> {
  const [drafts, { session }] = await Promise.all([app.drafts(), app.play()]);
  const autosave = session.game.peek()?.autosave;
  await Promise.all([drafts.settled(), autosave?.flush()]);
  if (drafts.atRisk || autosave?.failure.peek()) {
    notify({ tone: "error", text: "Some of your work is not stored. Export it, and then update." });
  } else if (worker.state === "installed") {
    worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
    worker.postMessage("activate");
  } else {
    // Another tab has put it in use.
    location.reload();
  }
}
