import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../src/protocol/frame.ts";
import { inColour } from "../render/text.tsx";

/** The latest messages, newest last. Lines are keyed by serial, so that a screen reader says only the new ones. */
export function MessageLog({ frame }: { readonly frame: Frame }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const newest = frame.log.at(-1);
  useLayoutEffect(() => {
    const log = element.current;
    if (!log) return undefined;
    // An observer also reports once as it starts.
    const observer = new ResizeObserver(() => (log.scrollTop = log.scrollHeight));
    observer.observe(log);
    return () => observer.disconnect();
  }, [newest?.serial]);
  return (
    <div ref={element} class="game-log" role="log" aria-label="Messages" tabIndex={0}>
      {frame.log.map(({ serial, turn, text, colour }) => {
        const isFresh = turn >= frame.turn - 1;
        return (
          <p key={serial} class={isFresh ? undefined : "faint"} style={inColour(isFresh ? colour : undefined)}>
            {text}
          </p>
        );
      })}
    </div>
  );
}
