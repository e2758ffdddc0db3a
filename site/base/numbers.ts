const grouped = new Intl.NumberFormat("en");

export function withCommas(count: number | bigint): string {
  return grouped.format(count);
}

/** Digits, which may be grouped as `withCommas` does it. */
export function readCount(text: string): number | null {
  const isCount = /^\s*(\d{1,15}|\d{1,3}(,\d{3}){1,4})\s*$/.test(text);
  return isCount ? Number(text.replace(/,/g, "")) : null;
}

const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** Such as "12,345" or "1.2M". */
export function shortCount(count: number, shortFrom = 1e5): string {
  return count < shortFrom ? withCommas(count) : compact.format(count);
}

export function nounFor(count: number | null | undefined, noun: string): string {
  return count === 1 ? noun : `${noun}s`;
}

/** Such as "1 queen" or "1,966 steps". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${nounFor(count, noun)}`;
}
