import { readFileSync } from "node:fs";
import { writeAtomically } from "../src/cli/files.ts";
import { GALLERY_PAGE, withGallery } from "./layout-gallery.ts";

writeAtomically(GALLERY_PAGE, withGallery(readFileSync(GALLERY_PAGE, "utf8")));
console.log("Wrote the gallery of docs/layouts.md.");
