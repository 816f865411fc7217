import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** What the page's bar shows at its right. */
export const barStatus = signal<ComponentChildren>(null);

/** Render this anywhere in a view: its children show at the right of the bar. */
export function BarStatus({ children }: { readonly children: ComponentChildren }): null {
  useLayoutEffect(() => {
    barStatus.value = children;
    return () => {
      barStatus.value = null;
    };
  }, [children]);
  return null;
}
