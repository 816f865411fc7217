import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import "./empty-state.css";

interface EmptyStateProps {
  readonly icon?: LucideIcon;
  readonly title: string;
  /** What would be here, and how to get it. */
  readonly children?: ComponentChildren;
  readonly actions?: ComponentChildren;
}

export function EmptyState({ icon: Icon, title, children, actions }: EmptyStateProps): JSX.Element {
  return (
    <div class="empty-state">
      {Icon && <Icon aria-hidden="true" />}
      <p class="empty-state-title">{title}</p>
      {children && <p class="empty-state-text">{children}</p>}
      {actions && <div class="empty-state-actions">{actions}</div>}
    </div>
  );
}
