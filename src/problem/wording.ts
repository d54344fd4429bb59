export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** `1,200`. */
export const grouped = (count: number | bigint): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** `1 key`, `1,200 keys`. */
export const counted = (count: number | bigint, noun: string): string =>
  `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
