import { StorageFault } from "../runs/storage/storage.ts";

/** A link that asks for something impossible. The page reports it as it does a save that cannot be opened. */
export function badLink(message: string, suggestion: string): StorageFault {
  return new StorageFault("the link", message, suggestion);
}
