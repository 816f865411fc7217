import { Bot } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LoadReport } from "../../../src/protocol/mods.ts";
import { formatOrigin, hasErrors, type Problem } from "../../../src/protocol/problem.ts";
import { spaced } from "../../forms/wording.ts";
import { ProblemList } from "../../render/problem-list.tsx";
import { freshKey } from "../../ui/fresh-key.ts";
import { Button } from "../../ui/button.tsx";
import { messageOf } from "../../ui/error-message.ts";
import { Group } from "../../ui/group.tsx";
import type { LoadedProfile } from "./loaded-profile.ts";

const BOT_TURNS = 200;
const MOST_CONFLICTS = 100;

/** How the profile's mods load together. */
export function LoadSummary({ client, mods, report }: LoadedProfile & { readonly report: LoadReport }): JSX.Element {
  const errors = report.problems.filter(({ severity }) => severity === "error");
  return (
    <>
      <Group title="Load order">
        <ol class="mods-order">
          {report.mods.map(({ manifest: { id, title, version } }) => (
            <li key={id}>
              {title} <span class="faint">{version}</span>
            </li>
          ))}
        </ol>
        <p class="faint">
          {report.mods.length > 0 ? "It follows from what each mod needs." : "Enable a mod that has a game in it."}
        </p>
      </Group>
      {errors.length > 0 && (
        <Group title={report.failed.length > 0 ? "Left out" : "Errors"}>
          <p>{report.failed.join(", ")}</p>
          <ProblemList problems={errors} />
        </Group>
      )}
      <Group title="Conflicts">
        {report.conflicts.length === 0 && <p class="faint">No two mods set the same field.</p>}
        <ul class="group">
          {report.conflicts.slice(0, MOST_CONFLICTS).map(({ kind, id, field, setters }) => (
            <li key={`${kind} ${id} ${field}`}>
              <p>
                <strong>{field}</strong> of {spaced(kind)} <code>{id}</code>
              </p>
              {setters.toReversed().map((setter, place) => (
                <p key={place} class={place === 0 ? "mods-good" : "faint"}>
                  <code>{formatOrigin(setter)}</code> {place === 0 ? "wins" : "loses"}
                </p>
              ))}
            </li>
          ))}
        </ul>
        {report.conflicts.length > MOST_CONFLICTS && <p>and {report.conflicts.length - MOST_CONFLICTS} more</p>}
      </Group>
      {!hasErrors(report.problems) && report.mods.length > 0 && <BotRun key={mods} client={client} mods={mods} />}
    </>
  );
}

/** Has the bot play a short game, which runs the hooks that loading does not. */
function BotRun({ client, mods }: Pick<LoadedProfile, "client" | "mods">): JSX.Element {
  const [result, setResult] = useState<{ readonly text: string; readonly problems?: readonly Problem[] }>();
  const run = async (): Promise<void> => {
    const seed = freshKey(3);
    setResult({ text: "The bot is playing…" });
    try {
      const { end, problems } = await client.run(mods, { seed }, BOT_TURNS);
      const played = end ? `The bot played ${end.turn} turns of seed ${seed}` : "The game did not start";
      setResult({ text: `${played}${problems.length === 0 ? " with no problem" : ""}.`, problems });
    } catch (error) {
      setResult({ text: messageOf(error), problems: [] });
    }
  };
  return (
    <Group title="Trial">
      <p class={result ? undefined : "faint"} aria-live="polite">
        {result?.text ?? `See whether these mods get along for ${BOT_TURNS} turns.`}
      </p>
      {result?.problems && <ProblemList problems={result.problems} />}
      <div>
        <Button icon={Bot} disabled={result && !result.problems} onClick={() => void run()}>
          Let the bot try
        </Button>
      </div>
    </Group>
  );
}
