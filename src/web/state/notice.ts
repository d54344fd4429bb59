import { signal } from '@preact/signals';
import { InputError } from '../../problem/error.js';

/** What went wrong. It stays until it is dismissed. */
export const complaint = signal<string | undefined>(undefined);

export function complain(text: string | undefined): void {
  complaint.value = text;
}

/** Why fields hold text that is not in the problem. While there are any, its verdict is not of what the user sees. */
export const mistyped = signal<readonly { readonly text: string }[]>([]);

/** Returns what withdraws it. */
export function mistype(text: string): () => void {
  const entry = { text };
  mistyped.value = [...mistyped.peek(), entry];
  return () => {
    mistyped.value = mistyped.peek().filter((other) => other !== entry);
  };
}

export function messageOf(error: unknown): string {
  return error instanceof InputError ? error.message : `Something went wrong: ${error}`;
}

/** Does what the user asked for, or tells him why not. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    complain(messageOf(error));
  }
}
