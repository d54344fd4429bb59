/** Node.js has it, and browsers do not. */
const { setImmediate } = globalThis as { setImmediate?: (work: () => void) => void };

/** Lets timers, signals and messages be heard. */
export const breathe = (): Promise<void> => new Promise((resolve) => (setImmediate ?? setTimeout)(resolve));
