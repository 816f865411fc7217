/** Long enough for the browser to have started reading. */
const KEPT_MS = 60_000;

/** Offers bytes to the user as a file. */
export function download(name: string, bytes: Uint8Array, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
