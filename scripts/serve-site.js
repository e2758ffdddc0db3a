// Serves the site from its sources, and reloads the page when one changes. Usage: serve-site.js PORT
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { createServer, normalizePath } from "vite";
import { servedLessons } from "./lessons.js";
import { libraryPatches } from "./library-patches.js";
import { scriptTexts, servedPython } from "./python-files.js";

const checkout = normalizePath(fileURLToPath(new URL("../", import.meta.url)));

/** Where the files lie that the built site has beside its page. */
const beside = [
  [/^\/queens-lab\.js/, "site/element/hosted.ts"],
  [/^\/lessons\//, "site/lessons/"],
];

/** @type {import("vite").Plugin} */
const asBuilt = {
  name: "as-built",
  configureServer({ middlewares }) {
    // As it is, for it goes into SCORM packages.
    middlewares.use("/queens-lab.html", (_, response, next) => {
      response.setHeader("content-type", "text/html");
      readFile(`${checkout}dist/queens-lab.html`).then((bytes) => response.end(bytes), next);
    });
    middlewares.use((request, _, next) => {
      for (const [address, source] of beside)
        request.url = request.url?.replace(address, `/@fs/${checkout}${source}`);
      next();
    });
  },
};

const server = await createServer({
  configFile: false,
  root: `${checkout}site/pages`,
  appType: "mpa",
  plugins: [libraryPatches, scriptTexts, servedPython, servedLessons, asBuilt],
  server: {
    host: "127.0.0.1",
    port: Number(process.argv[2]),
    open: true,
    preTransformRequests: false,
  },
});
await server.listen();
server.printUrls();
