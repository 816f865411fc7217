import { Gauge } from "lucide-preact";
import type { JSX } from "preact";
import { formatOrigin } from "../../../../src/protocol/problem.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { useAnswer } from "../components/use-answer.ts";
import { OriginLink } from "../components/origin-link.tsx";
import type { Tool } from "../components/tool.ts";

export const PROFILE: Tool = { title: "Profile", Content: Profile, roomy: true };

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

function Profile(): JSX.Element {
  const profile = useAnswer((studio) => studio.profile());
  if (!profile || profile.hooks.length === 0) {
    return (
      <EmptyState icon={Gauge} title="No hook has run yet">
        Run a few turns, and the instructions of each mod and each hook are counted here.
      </EmptyState>
    );
  }
  const { turns, turnBudget, worstTurn, mods, hooks } = profile;
  const all = mods.reduce((sum, { total }) => sum + total, 0);
  return (
    <>
      <p class="tool-note">
        Lua instructions in {turns} {turns === 1 ? "turn" : "turns"} of this version. The busiest, turn {worstTurn.turn}
        , took {whole.format(worstTurn.total)}: {percent(worstTurn.total / turnBudget)} of a mod's budget for a turn.
      </p>
      <table class="profile" aria-label="By mod">
        <Head names={["Mod", "Instructions", "Share"]} />
        <tbody>
          {mods.map(({ mod, total }) => (
            <tr key={mod}>
              <th scope="row">{mod}</th>
              <td>{whole.format(total)}</td>
              <Share share={total / all} />
            </tr>
          ))}
        </tbody>
      </table>
      <table class="profile" aria-label="By hook">
        <Head names={["Hook", "Calls", "Instructions", "Worst call, of its budget"]} />
        <tbody>
          {hooks.map(({ name, origin, calls, total, most, budget }) => (
            <tr key={formatOrigin(origin)}>
              <th scope="row">
                {name} <OriginLink origin={origin} />
              </th>
              <td>{whole.format(calls)}</td>
              <td>{whole.format(total)}</td>
              <Share share={most / budget} title={`${whole.format(most)} of ${whole.format(budget)}`} />
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Head({ names }: { readonly names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col" class="caption">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Share({ share, title }: { readonly share: number; readonly title?: string }): JSX.Element {
  return (
    <td title={title}>
      {percent(share)}
      <span class="profile-share" style={{ "--share": `${share * 100}%` }} />
    </td>
  );
}

function percent(share: number): string {
  return share > 0 && share < 0.001 ? "under 0.1%" : `${(share * 100 || 0).toFixed(1)}%`;
}
