// From a disk, or in a sandbox on a server without CORS headers, module scripts are refused.
addEventListener(
  "error",
  ({ target }) => {
    const isIsolated = origin === "null" || location.protocol === "file:";
    if (isIsolated && target instanceof HTMLScriptElement) {
      location.replace(`queens-lab.html${location.search}${location.hash}`);
    }
  },
  true,
);
