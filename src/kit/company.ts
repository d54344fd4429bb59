import type { ConditionInUse } from '../rules/condition.js';

/** Whether a game has the condition or attribute of this name, or one of this family. */
export const hasRule = (company: readonly ConditionInUse[], name: string): boolean =>
  company.some(({ condition }) => condition.name === name || condition.family === name);
