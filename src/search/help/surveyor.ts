import type { Move } from '../../problem/move.js';
import type { Branch } from '../../problem/play.js';
import { Builder } from './builder.js';

/** A builder whose graph only has to name the positions through which solutions pass, so any move stands for all. */
export class Surveyor extends Builder {
  private readonly names = new Map<readonly Branch[], string>();
  private move: Move | undefined;

  /** The positions after some branches that it has collected. */
  namesAfter(branches: readonly Branch[], found = new Set<string>()): Set<string> {
    for (const { next } of branches) {
      const name = this.names.get(next);
      if (name !== undefined && !found.has(name)) this.namesAfter(next, found.add(name));
    }
    return found;
  }

  protected override describe(): Move {
    this.move ??= super.describe();
    return this.move;
  }

  protected override remember(name: string, next: Branch[]): void {
    super.remember(name, next);
    if (next.length > 0) this.names.set(next, name);
  }
}
