import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Command } from "commander";
import { builtPage } from "../content/page.ts";
import { usageFailure } from "../failure.ts";
import { wholeNumber, withExamples } from "../options.ts";

const HOST = "127.0.0.1";
/** A browser keeps saves by port, so the same one is used whenever it is free. */
const USUAL_PORT = 8327;

export function addWeb(program: Command): void {
  const command = program
    .command("web")
    .description("play in the browser")
    .option(
      "--port <n>",
      `the port to serve on; 0 for any that is free (default: ${USUAL_PORT})`,
      wholeNumber(0, 65535),
    )
    .option("--no-open", "print the address, and do not open a browser")
    .action(serve);
  withExamples(command, "undercroft web", "undercroft web --port 9000 --no-open");
}

/** Answers requests with the one page. It never reads a file, so no request can make it serve anything else. */
function serving(page: string): RequestListener {
  return ({ method, url = "" }, response) => {
    const [path] = url.split("?");
    const refusal = path !== "/" && path !== "/index.html" ? 404 : method !== "GET" && method !== "HEAD" ? 405 : 0;
    response.writeHead(refusal || 200, {
      "Content-Type": `text/${refusal ? "plain" : "html"}; charset=utf-8`,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      Allow: "GET, HEAD",
    });
    response.end(refusal ? "Undercroft serves one page, at /\n" : page);
  };
}

/** Starts listening. Resolves to the system's error code if that fails. */
function listen(server: Server, port: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => resolve(code));
    server.listen(port, HOST, () => resolve(undefined));
  });
}

async function serve({ port, open }: { port?: number; open: boolean }): Promise<void> {
  const { createServer } = await import("node:http");
  const server = createServer(serving(builtPage()));
  let fault = await listen(server, port ?? USUAL_PORT);
  if (fault && port === undefined) {
    console.error(`Port ${USUAL_PORT} is taken. Games that were saved on that port will not show on this one.`);
    fault = await listen(server, 0);
  }
  if (fault) {
    const why = fault === "EADDRINUSE" ? "is in use" : `cannot be used (${fault})`;
    throw usageFailure(`port ${port ?? 0} ${why}`, "give another --port, or 0 for any that is free");
  }
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(address);
  console.error("Undercroft is at that address. Ctrl-C stops it; a page that is open plays on.");
  if (open) await openBrowser(address);
}

/** The `open` package is not used, because it finds its helper script by a path that a bundle does not have. */
async function openBrowser(address: string): Promise<void> {
  const { spawn } = await import("node:child_process");
  const usual: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(process.env.BROWSER || (usual[process.platform] ?? "xdg-open"), [address], { stdio: "ignore", detached: true })
    .on("error", () => console.error("No browser could be opened, so open the address yourself."))
    .unref();
}
