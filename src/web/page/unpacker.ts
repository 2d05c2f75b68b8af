// The only code that the file holds as plain text. It unpacks the program and runs it, or says why it cannot.
// It is built for far older browsers than the program is, so that they can say so too.

async function unpack(): Promise<void> {
  const binary = atob(document.getElementById("program")!.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const script = document.createElement("script");
  script.id = "unpacked";
  script.textContent = await new Response(
    new Response(bytes).body!.pipeThrough(new DecompressionStream("gzip")),
  ).text();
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

export {};
