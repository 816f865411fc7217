import type { JSX } from "preact";
import type { LoadReport, ModSet } from "../../../src/protocol/mods.ts";
import { type LibraryMod, titleOf } from "../../project/library.ts";
import type { Profile } from "../../project/profiles.ts";
import { setEnabled } from "../../project/profile-actions.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { counted } from "../../ui/counted.ts";

const ORIGINS = { installed: "Installed", draft: "Workshop drafts", bundled: "Bundled" };

const EMPTY = {
  installed: "Drop a zip or a folder anywhere on this page.",
  draft: "Mods that you write in the Workshop show here.",
  bundled: "",
};

interface ModListProps {
  readonly library: readonly LibraryMod[];
  readonly profile: Profile;
  readonly mods: ModSet;
  readonly report: LoadReport | undefined;
  readonly selected: LibraryMod | undefined;
  readonly onSelect: (key: string) => void;
}

export function ModList({ library, profile, mods, report, selected, onSelect }: ModListProps): JSX.Element {
  const project = usePlayProject();
  const row = (mod: LibraryMod): JSX.Element => {
    const isEnabled = profile.enabled.includes(mod.key);
    const isLoaded = mods.mods.includes(mod.source);
    const problems = (isLoaded && report?.problems.filter((problem) => problem.mod === mod.id).length) || 0;
    const hasFailed = !mod.manifest || (isLoaded && report?.failed.includes(mod.id));
    return (
      <li key={mod.key} class={mod === selected ? "mods-selected" : undefined}>
        <input
          type="checkbox"
          aria-label={`Enable ${titleOf(mod)}`}
          checked={isEnabled}
          onChange={(event) => setEnabled(project, mod, event.currentTarget.checked)}
        />
        <button type="button" aria-current={mod === selected} onClick={() => onSelect(mod.key)}>
          <span class="mods-row-title">{titleOf(mod)}</span> <span class="faint">{mod.manifest?.version}</span>{" "}
          {hasFailed && (
            <span class="mods-tag" data-severity="error">
              fails
            </span>
          )}
          {!hasFailed && problems > 0 && (
            <span class="mods-tag" data-severity="warning">
              {counted(problems, "problem")}
            </span>
          )}
          {!hasFailed && isLoaded && !isEnabled && <span class="mods-tag">needed</span>}
        </button>
      </li>
    );
  };
  return (
    <>
      {(["installed", "draft", "bundled"] as const).map((origin) => {
        const members = library.filter((mod) => mod.origin === origin).sort((a, b) => a.id.localeCompare(b.id));
        return (
          <div key={origin} class="mods-group">
            <h2 class="caption">{ORIGINS[origin]}</h2>
            {members.length > 0 ? (
              <ul aria-label={ORIGINS[origin]}>{members.map(row)}</ul>
            ) : (
              <p class="faint">{EMPTY[origin]}</p>
            )}
          </div>
        );
      })}
    </>
  );
}
