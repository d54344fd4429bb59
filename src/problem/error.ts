export interface Location {
  readonly file?: string;
  /** Lines and columns count from 1. */
  readonly line: number;
  readonly column: number;
}

/** Input that is wrong, or that asks for something fairymate cannot do. Its message is written for the user. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    readonly location?: Location,
  ) {
    super(message);
  }
}

/** The result of some work, or the InputError that it throws. */
export async function orInputError<Value>(work: () => Value | Promise<Value>): Promise<Value | InputError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
