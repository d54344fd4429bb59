/** What plug-ins are written with: the kit of the built-in conditions, and the parts of the built-in pieces. */
export * from '../kit/index.js';
export { along, over, piece, queenLines, toCapture, toMove, towards, untangled } from '../pieces/gaits.js';
export { parseBetza } from '../pieces/own/betza.js';
export type { Paths, Vector } from '../pieces/paths.js';
export { hop, leap, lion, locust, type Pattern, passing, ride } from '../pieces/patterns.js';
export type { Catalogue } from '../rules/condition.js';
export type { Plugin } from './plugin.js';
