// The page's program. The workshop starts it a second time, as a worker.
import "./style/base.css";

void (typeof document === "undefined" ? import("./workshop/worker.ts") : import("./start.tsx"));
