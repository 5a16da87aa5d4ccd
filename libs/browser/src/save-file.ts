/** By then the download has begun, and no longer needs the file's URL. */
const DOWNLOAD_START_MS = 60_000;

/** Hands the browser a file to download. */
export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, DOWNLOAD_START_MS);
}
