import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = process.env.NINEFOLD_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

// Not the root, so that every test also shows that the site works under a prefix.
const PREFIX = "/some/prefix";

/**
 * Serves a built site on a free port. `intercept(request, response)` may answer a request itself,
 * and returns whether it did. Setting `folder` deploys another build.
 */
export async function serveSite(folder = DIST) {
  const site = { folder, intercept: () => false };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    if (!site.intercept(request, response)) sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${PREFIX}/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
