// Puts each lesson of site/lessons into the one template, and makes their index.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const sources = new URL("../site/lessons/", import.meta.url);

/** In the order of the course. Other sites link to these names, so they stay. */
const course = [
  "puzzle",
  "formulation",
  "breadth-and-depth",
  "tree-and-graph",
  "costs-and-heuristics",
  "constraints",
  "a-million-queens",
  "prolog",
  "constraint-logic",
].map((name) => `${name}.html`);

/** @param {string} name */
const read = (name) => readFile(new URL(name, sources), "utf8");

/** @returns {Promise<Map<string, string>>} Every page, by its name. */
async function lessonPages() {
  const template = await read("template.html");
  /** @param {Record<string, string>} parts */
  const page = (parts) => template.replace(/{{(\w+)}}/g, (_, name) => parts[name] ?? "");
  const lessons = await Promise.all(
    course.map(async (name) => {
      const content = await read(name);
      const [, title = "", lead = ""] =
        /<h1>(.*)<\/h1>\s*<p class="lead">(.*?)<\/p>/s.exec(content) ?? [];
      return { name, title, lead, content };
    }),
  );
  const pages = new Map(
    lessons.map(({ name, title, content }, index) => {
      const before = lessons[index - 1];
      const next = lessons[index + 1] ?? {
        name: "../index.html?view=practise&amp;exercise=mixed",
        title: "Questions on everything",
      };
      const back = before ? `<a href="${before.name}">← ${before.title}</a>` : "";
      const neighbours = `${back} <a rel="next" href="${next.name}">${next.title} →</a>`;
      const place = `${index + 1} of ${lessons.length}`;
      return [name, page({ title, content, place, neighbours })];
    }),
  );
  const list = lessons.map(
    ({ name, title, lead }) => `<li><a href="${name}">${title}</a><br />${lead}</li>`,
  );
  const content = `<h1>A short course on search</h1>
    <p class="lead">Each lesson takes about ten minutes. Its figures are things to do, and it ends in questions.</p>
    <ol>${list.join("\n")}</ol>`;
  return pages.set("index.html", page({ title: "Lessons", content }));
}

/** @param {string} folder */
export async function writeLessons(folder) {
  await mkdir(folder, { recursive: true });
  await copyFile(new URL("lesson.css", sources), join(folder, "lesson.css"));
  for (const [name, text] of await lessonPages()) await writeFile(join(folder, name), text);
}

/** @type {import("vite").Plugin} For the development server. */
export const servedLessons = {
  name: "served-lessons",
  configureServer({ middlewares, watcher, ws }) {
    const client = '<script type="module" src="/@vite/client"></script>';
    watcher.add(fileURLToPath(sources)).on("change", (file) => {
      if (file.startsWith(fileURLToPath(sources))) ws.send({ type: "full-reload" });
    });
    middlewares.use("/lessons", (request, response, next) => {
      const name = request.url?.slice(1).replace(/\?.*/, "") || "index.html";
      lessonPages().then((pages) => {
        if (!pages.has(name)) return next();
        response.setHeader("content-type", "text/html");
        response.end(pages.get(name) + client);
      }, next);
    });
  },
};
