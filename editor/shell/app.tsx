import { Compass, Unplug } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { dismissInfo, Notices } from "../ui/notices.tsx";
import { Bar } from "./bar.tsx";
import { route } from "./route.ts";
import { type View, VIEWS } from "./views.ts";
import "./shell.css";

export function App(): JSX.Element {
  const view = VIEWS.find(({ name }) => name === route.value.view);
  useEffect(() => {
    document.title = view ? `${view.title} · Tallow` : "Tallow";
    return dismissInfo;
  }, [view]);
  return (
    <div class="app">
      <Bar />
      <main class="app-view">
        {view ? (
          <LoadedView key={view.name} view={view} />
        ) : (
          <EmptyState icon={Compass} title="There is nothing at this address">
            Choose a view in the bar above.
          </EmptyState>
        )}
      </main>
      <Notices />
    </div>
  );
}

function LoadedView({ view }: { readonly view: View }): JSX.Element {
  const [loaded, setLoaded] = useState<{ Content: ComponentType }>();
  const [failure, setFailure] = useState<string>();
  const fail = (error: unknown): void => {
    console.error(error);
    setFailure(error instanceof Error ? error.message : String(error));
  };
  useErrorBoundary(fail);
  useEffect(() => void view.load().then((Content) => setLoaded({ Content }), fail), [view]);
  if (failure !== undefined) {
    const reload = <Button onClick={() => location.reload()}>Reload the page</Button>;
    return (
      <EmptyState icon={Unplug} title={`${view.title} could not be shown`} actions={reload}>
        {failure}
      </EmptyState>
    );
  }
  return loaded ? <loaded.Content /> : <p class="app-loading">Lighting the candle…</p>;
}
