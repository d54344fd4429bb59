export interface PgnMove {
  readonly move: string;
  readonly ravs?: readonly { readonly moves: readonly PgnMove[] }[];
}

export function pgnParser(): { parse(text: string): { readonly moves: readonly PgnMove[] }[] };
export function yaml(): typeof import('js-yaml');
