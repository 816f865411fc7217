import type { JSX } from "preact";
import { type LibraryMod, titleOf } from "../../project/library.ts";
import { setEnabled } from "../../project/profile-actions.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { counted } from "../../ui/counted.ts";
import type { LoadedProfile } from "./loaded-profile.ts";

const GROUPS = [
  { origin: "installed", title: "Installed", whenEmpty: "Drop a zip or a folder anywhere on this page." },
  { origin: "draft", title: "Workshop drafts", whenEmpty: "Mods that you write in the Workshop show here." },
  { origin: "bundled", title: "Bundled", whenEmpty: "" },
] as const;

interface ModListProps extends LoadedProfile {
  readonly selected: LibraryMod | undefined;
  readonly onSelect: (key: string) => void;
}

export function ModList({ profile, mods, report, selected, onSelect }: ModListProps): JSX.Element {
  const project = usePlayProject();
  const byId = project.library.mods.value.toSorted((a, b) => a.id.localeCompare(b.id));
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
    <section class="mods-list" aria-label="Mods">
      {GROUPS.map(({ origin, title, whenEmpty }) => {
        const members = byId.filter((mod) => mod.origin === origin);
        return (
          <div key={origin} class="mods-group">
            <h2 class="caption">{title}</h2>
            {members.length > 0 ? <ul aria-label={title}>{members.map(row)}</ul> : <p class="faint">{whenEmpty}</p>}
          </div>
        );
      })}
    </section>
  );
}
