import type { Host } from "../host/host.ts";
import { Sheet } from "../host/sheet.ts";

export function workshopSheet(_: Host): Sheet {
  return new Sheet(() => <main />);
}
