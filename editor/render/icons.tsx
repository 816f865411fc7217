import type { LucideIcon } from "lucide-preact";
import { render } from "preact";
import type { Icon } from "../../src/protocol/icons.ts";
import * as drawings from "./icon-drawings.ts";

const DRAWINGS: Readonly<Record<Icon, LucideIcon>> = drawings;

/** Every icon as an image, to be coloured when it is drawn. */
export function iconImages(): Promise<[string, HTMLImageElement][]> {
  return Promise.all(
    Object.entries(DRAWINGS).map(async ([name, Drawing]): Promise<[string, HTMLImageElement]> => {
      const holder = document.createElement("div");
      render(<Drawing size={96} color="white" />, holder);
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(holder.innerHTML)}`;
      await image.decode();
      return [name, image];
    }),
  );
}
