import { MAN_CODES, type ManCode } from '../../board/man.js';

/** A table with a row for each kind of man. Rows are made when first asked for. */
export class ByMan<Value> {
  private readonly rows = new Array<(Value | undefined)[] | undefined>(MAN_CODES).fill(undefined);

  constructor(private readonly width: number) {}

  of(man: ManCode): (Value | undefined)[] {
    this.rows[man] ??= new Array(this.width).fill(undefined);
    return this.rows[man];
  }
}
