import type { Signal } from "@preact/signals";
import { Lightbulb, X } from "lucide-preact";
import type { JSX } from "preact";
import { decodeText } from "../../../src/formats/text/text.ts";
import { navigate } from "../../ui/route.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { STARTER, useProject } from "../../project/project.ts";

/** One line that says what to try, for as long as the starter is open and the line has not been dismissed. */
export function Welcome({ welcomed }: { readonly welcomed: Signal<boolean> }): JSX.Element | null {
  const { workspace } = useProject();
  const init = workspace.draft.value?.name === STARTER ? workspace.draft.value.files.get("init.lua") : undefined;
  if (welcomed.value || !init) return null;
  const flees = /return act\.move_away\(/.test(decodeText(init));
  return (
    <section class="banner" aria-label="Welcome">
      <Lightbulb aria-hidden="true" />
      {flees ? (
        <p>That is all there is to it. Now change the layout's numbers, or click the map and give chase.</p>
      ) : (
        <p>
          This mod is running as you read. Change <code>move_towards</code> to <code>move_away</code>, and watch the
          moth.
        </p>
      )}
      <Button onClick={() => navigate("play")}>Just play</Button>
      <IconButton icon={X} label="Hide this hint" onClick={() => (welcomed.value = true)} />
    </section>
  );
}
