// The program that each thread of `sim` runs.
import { serveThread } from "../terminal/sim-threads.ts";

serveThread();
