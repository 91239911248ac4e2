/** Stands in for local storage where the browser forbids it, until the page is closed. */
const fallback = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return fallback.get(key) ?? localStorage.getItem(`virus-lab ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`virus-lab ${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
