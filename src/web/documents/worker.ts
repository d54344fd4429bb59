import { builtIn as catalogue } from '../../catalogue.js';
import { readBytes } from '../../formats/documents/read.js';
import { contentOf } from './content.js';

// vite.config.js builds this apart from the page, and packs it.
self.onmessage = async ({ data: { bytes, file } }: MessageEvent<{ bytes: Uint8Array; file: string }>) => {
  const contents = await readBytes(bytes, { catalogue, file }).then(
    (entries) => entries.map(contentOf),
    (error) => [{ errors: [`${file}: ${error}`] }],
  );
  self.postMessage({ contents });
};
