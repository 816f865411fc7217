import { useEffect, useRef, useState } from "preact/hooks";
import { WorkerLost } from "../../../../worker/client.ts";
import type { StudioRequest } from "../../../../worker/studio-client.ts";
import { useWorkshop } from "../state/context.ts";

/**
 * Asks the studio again for each frame and each change of `inputs`, and gives the latest answer. One question is out
 * at a time, so a fast game is not held up by a queue of them.
 */
export function useAnswer<Answer>(
  request: StudioRequest<Answer> | undefined,
  inputs: readonly unknown[] = [],
): Answer | undefined {
  const { preview } = useWorkshop();
  const [answer, setAnswer] = useState<Answer>();
  const state = useRef({ request, isOut: false, isStale: false }).current;
  const frame = preview.frame.value;
  state.request = frame && request;
  useEffect(() => {
    const ask = async (): Promise<void> => {
      state.isOut = true;
      while (state.isStale && state.request) {
        state.isStale = false;
        setAnswer(await preview.client.ask(state.request).catch(reportUnlessLost));
      }
      state.isOut = false;
    };
    state.isStale = true;
    if (!state.request) setAnswer(undefined);
    else if (!state.isOut) void ask();
  }, [frame, request === undefined, ...inputs]);
  useEffect(() => () => void (state.request = undefined), []);
  return state.request && answer;
}

/** The client has reported a lost worker already. */
function reportUnlessLost(error: unknown): undefined {
  if (!(error instanceof WorkerLost)) reportError(error);
  return undefined;
}
