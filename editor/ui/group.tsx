import type { JSX, RenderableProps } from "preact";
import "./group.css";

/** A part of a page or a dialog, under a small heading. */
export function Group({ title, children }: RenderableProps<{ readonly title: string }>): JSX.Element {
  return (
    <div class="group" role="group" aria-label={title}>
      <h3 class="caption">{title}</h3>
      {children}
    </div>
  );
}
