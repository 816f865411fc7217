import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeInLink } from "../../../src/formats/share/share-link.ts";
import { navigate } from "../../ui/route.ts";
import { Button } from "../../ui/button.tsx";

/** Takes a pasted link: one for a Tallow at another address, one split over lines, or any in the installed app. */
export function LinkForm({ error }: { readonly error: string | undefined }): JSX.Element {
  const [link, setLink] = useState("");
  const code = codeInLink(link);
  const open = (event: Event): void => {
    event.preventDefault();
    navigate("open", { pack: code });
  };
  return (
    <div class="link-view">
      <form class="link-card card" onSubmit={open}>
        <h2>{error === undefined ? "Open a link" : "This link cannot be opened"}</h2>
        {error === undefined ? (
          <p class="link-lead">Paste a link from any Tallow. You will see what is inside before anything runs.</p>
        ) : (
          <p class="link-lead" role="alert">
            The trouble is that {error} If it came on several lines, paste them all here. Or ask for a zip instead.
          </p>
        )}
        <div class="share-row">
          <input class="field" aria-label="Link" value={link} onInput={(event) => setLink(event.currentTarget.value)} />
          <Button type="submit" look="primary" disabled={code === ""}>
            Open
          </Button>
        </div>
      </form>
    </div>
  );
}
