const PREFIX = "folder-";

/** The key of the draft that follows a mod of `tallow serve`. */
export function folderDraftKey(servedKey: string): string {
  return PREFIX + servedKey;
}

export function isFolderDraft(key: string | undefined): boolean {
  return key?.startsWith(PREFIX) ?? false;
}
