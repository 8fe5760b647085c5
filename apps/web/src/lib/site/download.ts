/** Safari reads the file some time after the click. */
const KEPT_FOR = 60_000;

/** Hands a file to the visitor. */
export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}
