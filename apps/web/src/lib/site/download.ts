/** How long the file's address stays valid. Safari reads the file some time after the click. */
const MILLISECONDS_TO_KEEP = 60_000;

/** Has the browser save a file. */
export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MILLISECONDS_TO_KEEP);
}
