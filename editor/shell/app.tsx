import { Compass, Unplug } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { MonacoProvider } from "../code/monaco-provider.tsx";
import { BackupMenu } from "./backup-menu.tsx";
import { UpdateButton } from "./updates.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { dismissInfo } from "../ui/notices.tsx";
import { AppFrame } from "./app-frame.tsx";
import { route, routeHref } from "../ui/route.ts";
import type { AppState } from "./app-state.ts";
import { createViews, type View } from "./views.tsx";
import { messageOf } from "../ui/error-message.ts";

export function App({ app }: { readonly app: AppState }): JSX.Element {
  const [views] = useState(() => createViews(app));
  const view = views.find(({ name }) => name === route.value.view);
  // Not after the paint, when the new view may have a notice of its own.
  useLayoutEffect(() => {
    document.title = view ? `${view.title} · Tallow` : "Tallow";
    return dismissInfo;
  }, [view]);
  const links = (
    <>
      <nav aria-label="Views">
        {views
          .filter(({ isUnlisted }) => !isUnlisted)
          .map(({ name, title }) => (
            <a key={name} href={routeHref(name)} aria-current={view?.name === name ? "page" : undefined}>
              {title}
            </a>
          ))}
      </nav>
      <BackupMenu app={app} />
      <UpdateButton app={app} />
    </>
  );
  return (
    <AppFrame name="Tallow" links={links}>
      <MonacoProvider>
        {view ? (
          <LoadedView key={view.name} view={view} />
        ) : (
          <EmptyState icon={Compass} title="There is nothing at this address">
            Choose a view in the bar above.
          </EmptyState>
        )}
      </MonacoProvider>
    </AppFrame>
  );
}

function LoadedView({ view }: { readonly view: View }): JSX.Element {
  const [loaded, setLoaded] = useState<{ Content: ComponentType }>();
  const [failure, setFailure] = useState<string>();
  const fail = (error: unknown): void => {
    console.error(error);
    setFailure(messageOf(error));
  };
  useErrorBoundary(fail);
  // A plain effect would wait for the first paint.
  useLayoutEffect(() => void view.load().then((Content) => setLoaded({ Content }), fail), [view]);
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
