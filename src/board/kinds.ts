/** A number of one kind. A plain number may stand for it, but a number of another kind may not. */
export type Numbered<Kind extends string> = number & { readonly kind?: Kind };
