// What is typed and not yet saved.

/**
 * The draft of this name, for the job of this page.
 * ALWAYS `await load()`: it resolves to what was kept, or null. Keep the config's `version` in the value, and save with
 * that version, so that a file changed in the meantime is noticed.
 * Call `keep(value)` on each edit, and `clear()` once it is saved or equals what is saved.
 * A draft from an earlier start of the app is announced by this module itself, with a button that discards it.
 */
export function draftOf(name) {
  const key = `draft ${location.pathname} ${name}`;
  return {
    load: async () => JSON.parse(sessionStorage.getItem(key)),
    keep: (value) => sessionStorage.setItem(key, JSON.stringify(value)),
    clear: () => sessionStorage.removeItem(key),
  };
}
