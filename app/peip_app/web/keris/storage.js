// The `Storage` of `saves.py`. A browser may block its storage, or have filled it.

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const storage = {
  read: (/** @type {string} */ key) => attempt(() => localStorage.getItem(key)) ?? undefined,
  remove: (/** @type {string} */ key) => attempt(() => localStorage.removeItem(key)),

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    const written = attempt(() => {
      localStorage.setItem(key, text);
      return true;
    });
    return written ?? false;
  },
};

/** The seed of this tab's own game, which a reload goes on with whatever other tabs have played. */
export const tabSeed = {
  /** @returns {string | undefined} */
  read: () => history.state?.seed,

  /** @param {string} seed */
  write(seed) {
    const address = new URL(location.href);
    if (address.searchParams.get("seed") !== seed) address.searchParams.delete("seed");
    if (history.state?.seed !== seed) attempt(() => history.replaceState({ seed }, "", address));
  },
};
