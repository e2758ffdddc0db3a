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
document.getElementById("unstarted")?.replaceWith(lab);

const notice = document.getElementById("notice");
if (notice && unknown.size > 0) {
  notice.textContent = `This link names settings that do not exist: ${[...unknown].join(", ")}. The rest of it is used.`;
  notice.hidden = false;
}
