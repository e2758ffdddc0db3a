import "../element/index.ts";
import { attributeNames } from "../element/attributes.ts";

// Added by the sites that a link passes through, not by its author.
const trackingParameter = /^(utm_|fbclid$|gclid$)/;

const lab = document.createElement("queens-lab");
const unknown = new Set<string>();
for (const [name, value] of new URLSearchParams(location.search)) {
  // Known names only: an attribute such as onclick would run the link's text.
  if (attributeNames.includes(name)) lab.setAttribute(name, value);
  else if (!trackingParameter.test(name)) unknown.add(`"${name.slice(0, 40)}"`);
}
const title = document.querySelector("h1");
if (title) lab.append(title);
document.getElementById("unstarted")?.replaceWith(lab);

// So that a reload comes back to the same view.
new MutationObserver(() => {
  const address = new URL(location.href);
  address.searchParams.set("view", lab.getAttribute("view") ?? "search");
  address.searchParams.delete("run");
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandbox may forbid it. Only the address stays behind then.
  }
}).observe(lab, { attributeFilter: ["view"] });

const notice = document.getElementById("notice");
if (notice && unknown.size > 0) {
  notice.textContent = `This link names settings that do not exist: ${[...unknown].join(", ")}. The rest of it is used.`;
  notice.hidden = false;
}
