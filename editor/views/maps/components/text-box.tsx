import type { JSX } from "preact";
import type { LineProblem } from "../../../../src/protocol/problem.ts";
import "./form.css";

interface TextBoxProps {
  readonly label: string;
  readonly text: string;
  readonly problems: readonly LineProblem[];
  /** Left out, the text is only there to be read. */
  readonly onText?: ((text: string) => void) | undefined;
}

/** A light editor for a recipe or a vault, with numbered lines. Those that have a problem are marked. */
export function TextBox({ label, text, problems, onText }: TextBoxProps): JSX.Element {
  const lines = text.split("\n");
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  return (
    <div class="maps-text">
      <div class="maps-text-sheet" style={{ "--lines": lines.length, "--columns": longest }}>
        {problems
          .filter(({ line }) => line <= lines.length)
          .toReversed()
          .map(({ line, severity, message }, index) => (
            <div
              key={index}
              class="maps-text-mark"
              data-severity={severity}
              data-line={line}
              title={message}
              style={{ "--at": line }}
            >
              {line}
            </div>
          ))}
        <pre aria-hidden="true">{lines.map((_, index) => index + 1).join("\n")}</pre>
        <textarea
          aria-label={label}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          readOnly={!onText}
          value={text}
          onInput={(event) => onText?.(event.currentTarget.value)}
        />
      </div>
    </div>
  );
}
