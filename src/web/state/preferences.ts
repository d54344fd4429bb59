type Shelf = 'localStorage' | 'sessionStorage';

/** Preferences are not worth a complaint where the browser forbids storage. */
function onShelf<Result>(shelf: Shelf, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[shelf]);
  } catch {
    return undefined;
  }
}

const keyOf = (name: string): string => `fairymate.v1.${name}`;

export function recall(shelf: Shelf, name: string): string | undefined {
  return onShelf(shelf, (storage) => storage.getItem(keyOf(name)) ?? undefined);
}

export function remember(shelf: Shelf, name: string, value: string | undefined): void {
  onShelf(shelf, (storage) =>
    value === undefined ? storage.removeItem(keyOf(name)) : storage.setItem(keyOf(name), value),
  );
}
