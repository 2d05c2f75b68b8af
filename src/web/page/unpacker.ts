// The only code that the file holds as plain text. It unpacks the program and runs it.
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

unpack().catch(() => {
  document.getElementById("app")!.textContent =
    "This page could not start. Its file may be damaged, or the browser may be from before 2023.";
});

export {};
