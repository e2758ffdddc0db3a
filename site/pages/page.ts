import "../element/index.ts";
import { QueensLab } from "../element/queens-lab.ts";
import { home } from "../platform/link.ts";
import { Address } from "./address.ts";
import { talkToHost } from "./host-messages.ts";

const isOneFile = document.querySelector("script[type=module][src]") === null;
home.page = location.href.replace(/[?#].*/, "");
home.script = isOneFile ? undefined : new URL("queens-lab.js", home.page).href;
if (isOneFile) {
  const untouched = document.documentElement.cloneNode(true) as Element;
  home.ownSource = () => `<!doctype html>${untouched.outerHTML}`;
}

const lab = new QueensLab();
const isFramed = (home.isFramed = window.parent !== window);
if (isFramed) talkToHost(lab);
else if (!isOneFile) home.lessons = "lessons/index.html";

function leadToTheStart(title: Element): void {
  const link = Object.assign(document.createElement("a"), { href: home.page });
  link.append(...title.childNodes);
  title.append(link);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    lab.go({ view: "start" });
  });
}

new Address(lab, {
  // A frame's entries would land in its host's history.
  pushes: !isFramed,
  bareView: isFramed ? undefined : "start",
  mount() {
    const title = document.querySelector("h1");
    if (title) lab.append(title);
    if (title && !isFramed && !lab.hasAttribute("views")) leadToTheStart(title);
    // An embed of one view is a part of its host's page, and needs no name over it.
    title?.classList.toggle("unseen", isFramed && lab.hasAttribute("panels"));
    document.getElementById("unstarted")?.replaceWith(lab);
  },
  report(problems) {
    const notice = document.getElementById("notice");
    if (!notice) return;
    notice.textContent = problems.length > 0 ? `${problems.join(" ")} The rest of it is used.` : "";
    notice.hidden = problems.length === 0;
    document.documentElement.dataset.theme = lab.getAttribute("theme")?.toLowerCase();
  },
}).follow();

// This page is all the element's, so a clicker works before anything has the focus.
document.addEventListener("keydown", (event) => lab.press(event));
