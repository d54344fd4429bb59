import { VERSION } from '../version.js';

/** The build puts here a digest of the engine's source. */
declare const ENGINE_DIGEST: string | undefined;

/** Machines share a search only with the same build, since a job's rules and its form may differ in another. */
export const BUILD = `${VERSION}+${typeof ENGINE_DIGEST === 'string' ? ENGINE_DIGEST : 'source'}`;

export function digestOf(data: string | Uint8Array): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(data).digest('hex');
}
