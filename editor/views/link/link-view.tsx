import { Hammer, Map as MapIcon, PackagePlus, Play } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readManifest, sortedFiles } from "../../../src/formats/mod/mod-source.ts";
import { codeInLink } from "../../../src/formats/share/share-link.ts";
import { LINK_LIMITS, readShare, type Share } from "../../../src/formats/share/share.ts";
import { decodeText, isBinary } from "../../../src/formats/text/text.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import { install } from "../../project/installed.ts";
import { counted } from "../../ui/counted.ts";
import { navigate, route } from "../../ui/route.ts";
import { installedKey } from "../../project/library.ts";
import { Button } from "../../ui/button.tsx";
import { useAwaited } from "../../ui/use-awaited.ts";
import { LevelPicture } from "./level-picture.tsx";
import { LinkForm } from "./link-form.tsx";
import { missingFrom, modsOf, type PlayGame, playShared, recipeOf } from "../../sharing/receiving.ts";
import { openInMaps, openInWorkshop } from "../../sharing/unpacking.ts";
import type { Project } from "../../project/project.ts";
import { usePlayProject } from "../../project/play-project.ts";
import "../../sharing/sharing.css";

const MOST_CHARACTERS_SHOWN = 100_000;

/** Where a link's buttons lead. */
interface Destinations {
  readonly loadProject: () => Promise<Project>;
  readonly playGame: PlayGame;
}

/** Shows what a link holds. Only bundled mods are loaded, and nothing is stored, until a button is pressed. */
export function createLinkView(destinations: Destinations): ComponentType {
  return function LinkView() {
    const { library, profiles } = usePlayProject();
    const code = codeInLink(route.value.params.get("pack") ?? "");
    const read = useMemo(() => readShare(code, LINK_LIMITS), [code]);
    const isReady = useAwaited(() => Promise.all([library.refresh(), profiles.refresh()]), []);
    if ("error" in read) return <LinkForm error={code === "" ? undefined : read.error} />;
    return isReady ? <Contents key={code} share={read.share} {...destinations} /> : null;
  };
}

function Contents({ share, loadProject, playGame }: Destinations & { readonly share: Share }): JSX.Element {
  const project = usePlayProject();
  const [set] = useState(() => modsOf(share, project.library.mods.peek()));
  const { level } = share;
  const [carried, own] = [set.mods.slice(0, share.mods.length), set.mods.slice(share.mods.length)];
  const missing = missingFrom(share, set);
  const manifest = set.mods[0] && readManifest(set.mods[0]).manifest;
  const recipe = level && recipeOf(level, set.mods);
  const settings = Object.entries(set.settings ?? {}).map(([id, value]) => `${id} = ${value}`);
  const isBundled = set.mods.every((mod) =>
    project.library.mods.peek().some(({ origin, source }) => origin === "bundled" && source === mod),
  );
  const canAdd = !level && carried.length > 0;
  const replaced = carried.filter(({ name }) =>
    project.library.mods.peek().some(({ key }) => key === installedKey(name)),
  );
  // The view changes first, as that would take away the notice that offers to undo.
  const add = (): Promise<unknown> => {
    navigate("mods");
    return install(project, carried);
  };
  return (
    <div class="link-view">
      <article class="link-card card">
        <p class="caption">{level ? "A shared level" : "A shared mod"}</p>
        <h2>{level?.id ?? manifest?.title ?? set.mods[0]?.name ?? missing[0]}</h2>
        <p class="link-lead">{level ? `Seed ${level.seed}, level ${level.depth}` : manifest?.description}</p>
        {level && (
          <LevelPicture
            level={level}
            set={set}
            mods={missing.length > 0 ? "missing" : isBundled ? "bundled" : "other"}
          />
        )}
        {missing.length > 0 && (
          <p class="link-missing" role="alert">
            It needs {missing.join(", ")}, which you do not have. Ask for a link that includes the mods that it needs.
          </p>
        )}
        <div class="link-actions">
          <Button
            look="primary"
            icon={Play}
            disabled={missing.length > 0}
            once
            onClick={() => playShared(playGame, set, level)}
          >
            Play
          </Button>
          <Button
            icon={Hammer}
            disabled={set.mods.length === 0}
            once
            onClick={async () => openInWorkshop(await loadProject(), share, set)}
          >
            Open in Workshop
          </Button>
          {level && (
            <Button
              icon={MapIcon}
              disabled={missing.length > 0}
              once
              onClick={async () => openInMaps(await loadProject(), share, set)}
            >
              Open in Maps
            </Button>
          )}
          {canAdd && (
            <Button look="quiet" icon={PackagePlus} once onClick={add}>
              Add to my mods
            </Button>
          )}
        </div>
        {canAdd && replaced.length > 0 && (
          <p class="faint">Adding it replaces your installed {replaced.map(({ name }) => name).join(", ")}.</p>
        )}
        <p class="faint">
          Nothing from the link has run yet. Mods run in a sandbox, with no way to your files or the network, and your
          own drafts and saves stay as they are.
        </p>
        <h3 class="caption">Inside</h3>
        {recipe && <File path={recipe.path} bytes={recipe.bytes} />}
        {carried.map((mod, index) => (
          <Mod key={index} mod={mod} isOpen={index === 0 && !level} />
        ))}
        {own.length > 0 && <p class="faint">It uses your own copy of {own.map(({ name }) => name).join(", ")}.</p>}
        {settings.length > 0 && <p class="faint">Settings: {settings.join(", ")}.</p>}
      </article>
    </div>
  );
}

function Mod({ mod, isOpen }: { readonly mod: ModSource; readonly isOpen: boolean }): JSX.Element {
  return (
    <details class="link-mod" open={isOpen}>
      <summary>
        <b>{mod.name}</b> {readManifest(mod).manifest?.version}{" "}
        <span class="faint">{counted(mod.files.size, "file")}</span>
      </summary>
      {sortedFiles(mod.files).map(([path, bytes]) => (
        <File key={path} path={path} bytes={bytes} />
      ))}
    </details>
  );
}

function File({ path, bytes }: { readonly path: string; readonly bytes: Uint8Array }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const text = (): string => {
    const whole = isBinary(bytes) ? "This file is not text." : decodeText(bytes);
    return whole.length > MOST_CHARACTERS_SHOWN ? `${whole.slice(0, MOST_CHARACTERS_SHOWN)}…` : whole;
  };
  return (
    <details class="link-file" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <code>{path}</code> <span class="faint">{counted(bytes.length, "byte")}</span>
      </summary>
      {isOpen && <pre tabIndex={0}>{text()}</pre>}
    </details>
  );
}
