import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import "./button.css";
import "./menu.css";

export interface MenuItem {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly run: () => void;
  readonly disabled?: boolean;
}

interface MenuProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly items: readonly MenuItem[];
  /** Write the label beside the icon. */
  readonly showsLabel?: boolean;
}

/** A button that opens a list of things to do. */
export function Menu({ label, icon: Icon, items, showsLabel }: MenuProps): JSX.Element {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const place = (button: HTMLElement): void => {
    const { left, bottom } = button.getBoundingClientRect();
    list.current?.style.setProperty("--left", `${left}px`);
    list.current?.style.setProperty("top", `${bottom + 4}px`);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === "Tab") list.current?.hidePopover();
    const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
    if (step === 0) return;
    event.preventDefault();
    const buttons = [...(list.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((at + step) % buttons.length)?.focus();
  };
  return (
    <>
      <button
        type="button"
        class={showsLabel ? "button button-quiet" : "button button-quiet button-icon"}
        aria-label={label}
        aria-haspopup="menu"
        title={label}
        popovertarget={id}
        onClick={(event) => place(event.currentTarget)}
      >
        <Icon aria-hidden="true" />
        {showsLabel && label}
      </button>
      <div ref={list} id={id} class="menu card" popover="auto" role="menu" aria-label={label} onKeyDown={press}>
        {items.map(({ label: text, icon: ItemIcon, run, disabled }, index) => (
          <button
            key={text}
            type="button"
            role="menuitem"
            autofocus={index === 0}
            disabled={disabled}
            onClick={() => {
              list.current?.hidePopover();
              run();
            }}
          >
            <ItemIcon aria-hidden="true" />
            {text}
          </button>
        ))}
      </div>
    </>
  );
}
