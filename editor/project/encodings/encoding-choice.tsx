import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { firstUtf8Line, previewLines } from "../../../src/formats/text/conversion.ts";
import { ENCODINGS } from "../../../src/formats/text/encodings.ts";
import { decodeText, encodeText, readText, textProblem } from "../../../src/formats/text/text.ts";
import { Button } from "../../ui/button.tsx";
import { DialogActions } from "../../ui/dialog.tsx";
import { Select } from "../../ui/select.tsx";
import "./encoding-choice.css";

const LINES_SHOWN = 8;
const CHOICES = ENCODINGS.filter(({ name }) => name !== "utf-8");

interface EncodingChoiceProps {
  /** A file that is not UTF-8. */
  readonly bytes: Uint8Array;
  /** Gets the file as UTF-8, with no `encoding` if its bad characters were only marked. Left out, there is only a preview. */
  readonly onConvert?: (bytes: Uint8Array, encoding?: string) => void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** Lets the user pick a file's encoding by how it reads. The likeliest is picked at first. */
export function EncodingChoice({ bytes, onConvert, children }: EncodingChoiceProps): JSX.Element {
  const [likeliest, setLikeliest] = useState<string>();
  const [picked, setPicked] = useState<string>();
  useEffect(() => {
    const suggest = (name?: string): void =>
      setLikeliest(CHOICES.find((each) => each.name === name)?.name ?? "windows-1252");
    import("../../../src/formats/text/detect-encoding.ts").then(
      ({ detectEncoding }) => suggest(detectEncoding(bytes)),
      () => suggest(),
    );
  }, [bytes]);
  const { problem, utf8Line, mark } = useMemo(
    () => ({ problem: textProblem(bytes), utf8Line: firstUtf8Line(bytes), mark: getBOMEncoding(bytes) }),
    [bytes],
  );
  const encoding = mark ?? picked ?? likeliest;
  // No encoding reads all of such a file rightly.
  const isMixed = mark !== null || utf8Line !== undefined;
  const reading = useMemo(
    () => encoding && { read: readText(bytes, encoding), lines: previewLines(bytes, encoding, LINES_SHOWN) },
    [bytes, encoding],
  );
  const read = reading ? reading.read : undefined;
  const convert = (): void => {
    if (encoding && read && "text" in read) onConvert?.(encodeText(read.text), encoding);
  };
  return (
    <div class="encoding-choice" aria-busy={!reading}>
      <p>
        Line {problem?.line} is not {(mark ?? "utf-8").toUpperCase()}
        {isMixed
          ? ", though other lines are. Mark its bad characters with \ufffd, and retype them."
          : ". Choose the encoding in which these lines read rightly."}
      </p>
      {mark === null && (
        <label>
          <span class="caption">Encoding</span>
          <Select
            value={encoding ?? ""}
            none={encoding ? undefined : "Looking…"}
            options={CHOICES.map(({ name, usedFor }) => ({ value: name, label: `${usedFor}: ${name}` }))}
            onChoose={setPicked}
          />
        </label>
      )}
      <div class="encoding-preview" role="group" aria-label="Preview of the text" tabIndex={0}>
        {(reading ? reading.lines : []).map(({ line, text }) => (
          <div key={line}>
            <span>{line}</span>
            {text}
          </div>
        ))}
      </div>
      {mark === null && read && "problem" in read && (
        <p data-severity="error">
          Line {read.problem.line}: {read.problem.message}
        </p>
      )}
      {mark === null && isMixed && (
        <p data-severity="warning">Converting the whole file would garble line {utf8Line}, which is UTF-8 already.</p>
      )}
      <DialogActions>
        {children}
        {onConvert && isMixed && (
          <Button look="primary" onClick={() => onConvert(encodeText(decodeText(bytes)))}>
            Mark the bad characters
          </Button>
        )}
        {onConvert && mark === null && (
          <Button look={isMixed ? "plain" : "primary"} disabled={!read || "problem" in read} onClick={convert}>
            Convert to UTF-8
          </Button>
        )}
      </DialogActions>
    </div>
  );
}
