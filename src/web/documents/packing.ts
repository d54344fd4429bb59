/** What was compressed with zlib and written in base64. */
export function inflated(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const packed = atob(base64);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
}
