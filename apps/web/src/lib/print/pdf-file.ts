/** The bytes of a PDF as a file to download. */
export function pdfFile(bytes: Uint8Array): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/pdf' });
}
