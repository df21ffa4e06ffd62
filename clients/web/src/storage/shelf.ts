import { signal } from "@preact/signals";

/** One of the browser's two stores. What a blocked or full store refuses is kept until the page is closed. */
class Shelf {
  readonly refused = signal(false);
  private readonly spare = new Map<string, string>();

  constructor(private readonly store: "localStorage" | "sessionStorage") {}

  get(name: string): string | undefined {
    return this.spare.get(name) ?? this.attempt((store) => store.getItem(name)) ?? undefined;
  }

  set(name: string, value: string) {
    this.spare.set(name, value);
    this.attempt((store) => {
      store.setItem(name, value);
      this.spare.delete(name);
    });
  }

  remove(name: string) {
    this.spare.delete(name);
    this.attempt((store) => store.removeItem(name));
  }

  names(): string[] {
    return [...new Set([...this.spare.keys(), ...(this.attempt(Object.keys) ?? [])])];
  }

  private attempt<T>(use: (store: Storage) => T): T | undefined {
    try {
      return use(window[this.store]);
    } catch {
      this.refused.value = true;
      return undefined;
    }
  }
}

export const browserShelf = new Shelf("localStorage");
export const tabShelf = new Shelf("sessionStorage");
