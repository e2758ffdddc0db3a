import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const dist = new URL("../../../dist/", import.meta.url);

// No type for .wasm, as on many a course server.
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves dist/ under a sub-path on the loopback address. */
export async function serveSite() {
  const base = "/course/lab/";
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(base.length) || "index.html";
    const body = pathname.startsWith(base) && (await readFile(new URL(name, dist)).catch(() => {}));
    response.writeHead(body ? 200 : 404, {
      "content-type": types[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${server.address().port}${base}`, close: () => server.close() };
}
