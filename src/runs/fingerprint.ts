// Short digests that tell whether content or settings have changed. They are stored, so their results must never change.
import { asciiJson, checksum } from "./storage/checksummed-log.ts";

function withMapsListed(_: string, part: unknown): unknown {
  return part instanceof Map ? [...part] : part;
}

export function digestOf(value: unknown): string {
  return checksum(asciiJson(JSON.stringify(value, withMapsListed)));
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}

/** Hosts set a game up in their own ways, so the order of its settings, and any that are off, make no difference. */
function givenSettings(settings: unknown): [string, unknown][] {
  return Object.entries(settings as object)
    .filter(([, value]) => value !== undefined && value !== false)
    .sort(byKey);
}

export function fingerprintOf(settings: unknown): string {
  return digestOf(givenSettings(settings));
}

/**
 * Whether migrated content is what a reader gives today. A fingerprint cannot tell, because it depends on the order of
 * every object's fields, and a migration need not add a field where the reader does.
 */
export function isSameContent(migrated: unknown, read: unknown): boolean {
  const withFieldsSorted = (key: string, part: unknown): unknown =>
    part && Object.getPrototypeOf(part) === Object.prototype
      ? Object.fromEntries(Object.entries(part).sort(byKey))
      : withMapsListed(key, part);
  const asText = (content: unknown): string => JSON.stringify(givenSettings(content), withFieldsSorted);
  return asText(migrated) === asText(read);
}
