// A browser that blocks cookies throws on any use of its storage, and so does a full one. The pages work without it.

interface Store {
  get(key: string): string | undefined;
  /** `undefined` removes it. */
  set(key: string, value: string | undefined): void;
}

export const browserStore: Store = guarded(() => localStorage);
export const tabStore: Store = guarded(() => sessionStorage);

function guarded(storage: () => Storage): Store {
  return {
    get(key) {
      try {
        return storage().getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(key, value) {
      try {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, value);
      } catch {
        // It is forgotten with the page.
      }
    },
  };
}
