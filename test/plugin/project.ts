import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folder } from '../cli/program.js';

// The working folder becomes a user's project, which has fairymate as a dependency.
mkdirSync(join(folder, 'node_modules'));
symlinkSync(resolve('.'), join(folder, 'node_modules/fairymate'), 'junction');

export * from '../cli/program.js';
