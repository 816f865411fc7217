import { type JSX, render } from "preact";

/** Shows a dialog over whichever view is open, until it calls `close` with its answer. */
export function showDialog<Answer>(dialog: (close: (answer: Answer) => void) => JSX.Element): Promise<Answer> {
  const parent = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const close = (answer: Answer): void => {
      render(null, parent);
      parent.remove();
      resolve(answer);
    };
    render(dialog(close), parent);
  });
}
