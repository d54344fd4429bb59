import { InputError } from '../../problem/error.js';

/** Nothing in place of an InputError. */
export function unlessRefused<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
