// The only code that the file holds as plain text. It unpacks the program and runs it, or says why it cannot.
// It is built for far older browsers than the program is, so that they can say so too.
import { fromBase85 } from "./base85.ts";

function unpacked(id: string): Promise<string> {
  const bytes = fromBase85(document.getElementById(id)!.textContent);
  return new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream("gzip"))).text();
}

async function unpack(): Promise<void> {
  const style = document.createElement("style");
  const script = document.createElement("script");
  script.id = "unpacked";
  style.textContent = await unpacked("style");
  script.textContent = await unpacked("program");
  document.head.append(style);
  document.body.append(script);
}

/** Shows the file's start-up notice at once, with the cause. Its style hides it whenever the program has a screen up. */
function showFailure(cause: unknown): void {
  document.getElementById("start-up")!.className = "failed";
  document.getElementById("start-up-state")!.textContent = `This page could not start (${String(cause)}).`;
}

addEventListener("error", ({ message }) => showFailure(message));
addEventListener("unhandledrejection", ({ reason }) => showFailure(reason));
unpack().catch(showFailure);
