import fc from "fast-check";
import { afterAll } from "vitest";
import { closeBrowser } from "./browser.ts";
import { SEED } from "./seed.ts";

fc.configureGlobal({ seed: SEED });

afterAll(closeBrowser);
