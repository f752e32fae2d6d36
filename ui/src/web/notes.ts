// The few things that must be known even when the saves do not open. A browser may refuse to keep them.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Where storage is refused, nothing outlasts the page.
  }
}
