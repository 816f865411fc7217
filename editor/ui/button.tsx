import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useOneAtATime } from "./use-one-at-a-time.ts";
import "./button.css";

interface CommonProps {
  /** If it gives a promise, the button takes no click until that has settled. */
  readonly onClick?: () => unknown;
  /** A double click counts as one click, as it does on any button that submits a form. */
  readonly once?: boolean;
  readonly disabled?: boolean;
}

interface ButtonProps extends CommonProps {
  readonly children: ComponentChildren;
  readonly look?: "plain" | "primary" | "quiet" | "danger";
  readonly icon?: LucideIcon;
  readonly type?: "button" | "submit";
  readonly title?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { children, look = "plain", icon: Icon, type = "button", once = type === "submit", onClick, ...rest } = props;
  const click = useOneAtATime(onClick);
  return (
    <button type={type} class={`button button-${look}`} data-once={once || undefined} onClick={click} {...rest}>
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </button>
  );
}

interface IconButtonProps extends CommonProps {
  readonly icon: LucideIcon;
  /** The tooltip, and the name that a screen reader says. */
  readonly label: string;
}

export function IconButton({ icon: Icon, label, once, onClick, ...rest }: IconButtonProps): JSX.Element {
  const click = useOneAtATime(onClick);
  return (
    <button
      type="button"
      class="button button-quiet button-icon"
      aria-label={label}
      title={label}
      data-once={once || undefined}
      onClick={click}
      {...rest}
    >
      <Icon aria-hidden="true" />
    </button>
  );
}
