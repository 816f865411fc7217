import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import "./button.css";

interface CommonProps {
  readonly onClick?: () => void;
  readonly disabled?: boolean;
}

interface ButtonProps extends CommonProps {
  readonly children: ComponentChildren;
  readonly look?: "plain" | "primary" | "quiet" | "danger";
  readonly icon?: LucideIcon;
  readonly type?: "button" | "submit";
  readonly title?: string;
}

export function Button({ children, look = "plain", icon: Icon, type = "button", ...rest }: ButtonProps): JSX.Element {
  return (
    <button type={type} class={`button button-${look}`} {...rest}>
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

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="button button-quiet button-icon" aria-label={label} title={label} {...rest}>
      <Icon aria-hidden="true" />
    </button>
  );
}
