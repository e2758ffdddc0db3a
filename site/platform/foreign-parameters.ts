/** Those that are shaped like a setting's name. */
const knownForeign = new Set([
  // Moodle's files
  ...["embed", "forcedownload", "token", "offline", "lang"],
  // Canvas's files, and Brightspace's course
  ...["download", "inline", "preview", "verifier", "wrap", "ou"],
  // OpenDSA
  ...["threshold", "required"],
  // Teams and Outlook
  ...["xsdata", "sdata", "ovuser", "clickparams"],
  // Mailers and social sites
  ...["ref", "referrer", "source", "campaign", "trk", "si", "igsh", "igshid", "elq", "elqat"],
]);

const bare = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

/**
 * Whether a parameter that is no setting was added by a site that the link passed through, and so
 * is no mistake of its author's. No list of them is complete, but settings are lower-case words
 * joined by hyphens, and most of these are not: utm_source, _gl, hsCtaTracking.
 */
export function isForeign(parameter: string, settings: readonly string[]): boolean {
  if (settings.some((name) => bare(name) === bare(parameter))) return false;
  const hasOtherShape = /^[\w.-]+$/.test(parameter) && /[_.]|[a-z][A-Z]/.test(parameter);
  const isClickId = /(clid|clkid|braid)$/.test(parameter);
  return hasOtherShape || isClickId || knownForeign.has(parameter);
}
