// Who is a king, and what is check and mate.

import type { Condition } from '../../kit/index.js';
import { royal } from './royal.js';

export const conditions: readonly Condition[] = [];

export const attributes: readonly Condition[] = [royal];
