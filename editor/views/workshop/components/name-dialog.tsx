import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { useWorkshop } from "../state/context.ts";

interface NameDialogProps {
  readonly title: string;
  readonly label: string;
  readonly initial: string;
  readonly verb: string;
  readonly suggestions?: readonly { readonly label: string; readonly path: string }[];
  readonly hint: (name: string) => string;
  /** Why the name will not do. */
  readonly problem: (name: string) => string | undefined;
  readonly onName: (name: string) => void;
  /** Further questions, under the name. */
  readonly children?: ComponentChildren;
}

/** Asks for the name of a file, a folder or a mod, and says what is wrong with it as it is typed. */
export function NameDialog(props: NameDialogProps): JSX.Element {
  const { closeModal } = useWorkshop();
  const { title, label, initial, verb, suggestions = [], hint, problem, onName } = props;
  const [text, setText] = useState(initial);
  const [offered, setOffered] = useState({ initial });
  const input = useRef<HTMLInputElement>(null);
  const noteId = useId();
  // Typing replaces the name, and keeps the folder and the extension.
  useLayoutEffect(() => {
    const [start, dot] = [text.lastIndexOf("/") + 1, text.lastIndexOf(".")];
    input.current?.focus();
    input.current?.setSelectionRange(start, dot > start ? dot : text.length);
  }, [offered]);

  const name = text.trim();
  const isBlank = name === "" || name.endsWith("/");
  const wrong = isBlank ? undefined : problem(name);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isBlank || wrong !== undefined) return;
    closeModal();
    // The dialog first gives the focus back, so that what follows can take it.
    setTimeout(onName, 0, name);
  };
  const offer = (path: string): void => {
    setText(path);
    setOffered({ initial: path });
  };
  return (
    <Dialog title={title} onClose={closeModal}>
      <form class="name-form" onSubmit={submit}>
        {suggestions.length > 0 && (
          <div class="name-suggestions" role="group" aria-label="Kinds of file">
            {suggestions.map((suggestion) => (
              <Button key={suggestion.label} onClick={() => offer(suggestion.path)}>
                {suggestion.label}
              </Button>
            ))}
          </div>
        )}
        <label>
          <span class="caption">{label}</span>
          <input
            ref={input}
            class="field"
            autofocus
            autocomplete="off"
            spellcheck={false}
            value={text}
            aria-invalid={wrong !== undefined}
            aria-describedby={noteId}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p id={noteId} data-severity={wrong && "error"} aria-live="polite">
          {wrong ?? hint(name)}
        </p>
        {props.children}
        <DialogActions>
          <Button onClick={closeModal}>Cancel</Button>
          <Button look="primary" type="submit" disabled={isBlank || wrong !== undefined}>
            {verb}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
