import type { ConditionInUse } from '../../kit/index.js';

/** Whether a game has a condition, one of a family, or an attribute. */
export const has = (company: readonly ConditionInUse[], name: string): boolean =>
  company.some(({ condition }) => condition.name === name || condition.family === name);
