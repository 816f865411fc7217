import "../ui/styles/base.css";
import { Unplug } from "lucide-preact";
import type { JSX } from "preact";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { FILE_LIMITS, readShare, type Share } from "../../src/formats/share/share.ts";
import { createPlayView } from "../views/play/play-view.tsx";
import { AppFrame, mount } from "./app-frame.tsx";
import { navigate, route } from "../ui/route.ts";
import { libraryKey, toLibraryMod } from "../project/library.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { createPlayState } from "./play-state.tsx";

const read = readShare(document.querySelector("#game")?.textContent.trim() ?? "", FILE_LIMITS);
mount(<AppFrame name={document.title}>{"share" in read ? open(read.share) : refusal()}</AppFrame>);

/** Shows Play, with the page's mods as the whole library. */
function open({ mods, settings = {} }: Share): JSX.Element {
  const ids = mods.map(idOf);
  // Files on one disk, and pages on one host, share their storage. A later export of the same mods finds these saves.
  const { project, session, provide } = createPlayState(`tallow/game/${ids[0]}`);
  const { library, profiles } = project;
  library.mods.value = mods.map((mod) => toLibraryMod("bundled", libraryKey("bundled", idOf(mod)), mod));
  const profile = { ...profiles.active.peek(), enabled: library.mods.peek().map(({ key }) => key), settings };
  profiles.current.value = { all: [profile], active: profile.key };
  if (route.peek().view !== "play") navigate("play", {}, { replace: true });
  const PlayView = provide(createPlayView(session));
  return <PlayView />;
}

function refusal(): JSX.Element {
  return (
    <EmptyState icon={Unplug} title="There is no game in this file">
      It is damaged, or was not made by Export game. Ask for another copy.
    </EmptyState>
  );
}
