import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import type { Offer } from "./offer.ts";
import { ShareDialog } from "./share-dialog.tsx";
import { usePlayProject } from "../project/play-project.ts";

interface ShareButtonProps {
  /** Asked on a click. Without it, the button is disabled. */
  readonly offer: (() => Offer) | undefined;
  readonly label?: string;
  readonly look?: "plain" | "quiet";
}

export function ShareButton({ offer, label = "Share", look = "plain" }: ShareButtonProps): JSX.Element {
  const { library, profiles } = usePlayProject();
  const [offered, setOffered] = useState<Offer>();
  const open = async (): Promise<void> => {
    await Promise.all([library.refresh(), profiles.refresh()]);
    setOffered(offer?.());
  };
  return (
    <>
      <Button look={look} icon={Share2} disabled={!offer} once onClick={open}>
        {label}
      </Button>
      {offered && <ShareDialog offer={offered} onClose={() => setOffered(undefined)} />}
    </>
  );
}
