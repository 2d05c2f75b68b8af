import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeCharacters } from "../../kit/text-file.ts";
import { LARGEST_STORED, type Storage, StorageFault } from "../../runs/storage/storage.ts";
import { removeFile, renameFile, replaceEnding, systemFault, writeWhole } from "./disk.ts";
import { lock, otherLocks } from "./locks.ts";

/** Storage as files under one folder. */
export class DiskStorage implements Storage {
  constructor(private readonly root: string) {}

  read(name: string): string | undefined {
    return this.on(name, (path) => {
      if (!existsSync(path)) return undefined;
      if (statSync(path).size <= LARGEST_STORED) return decodeCharacters(readFileSync(path));
      throw new StorageFault(path, `the file is over the limit of ${LARGEST_STORED >> 20} MB`, "move it away");
    });
  }

  write(name: string, text: string): void {
    this.on(name, (path) => {
      if (text.length <= LARGEST_STORED) return writeWhole(path, text);
      throw new StorageFault(path, `it would be over the limit of ${LARGEST_STORED >> 20} MB`, "start a new run");
    });
  }

  amend(name: string, ending: string, text: string): void {
    this.on(name, (path) => replaceEnding(path, ending, text));
  }

  rename(name: string, to: string): void {
    this.on(name, (path) => renameFile(path, this.placeOf(to)));
  }

  remove(name: string): void {
    this.on(name, removeFile);
  }

  list(folder: string): string[] {
    return this.on(folder, (path) => (existsSync(path) ? readdirSync(path).map((name) => `${folder}/${name}`) : []));
  }

  claim(name: string): (() => void) | undefined {
    return this.on(name, lock);
  }

  claimAdvice(name: string): string | undefined {
    const [other] = this.on(name, otherLocks);
    return other && `close that one first, or if process ${other.pid} is not Undercroft, delete ${other.file}`;
  }

  placeOf(name: string): string {
    return join(this.root, name);
  }

  private on<T>(name: string, operation: (path: string) => T): T {
    try {
      return operation(this.placeOf(name));
    } catch (error) {
      const fault = systemFault(error);
      throw fault ? new StorageFault(this.placeOf(name), ...fault) : error;
    }
  }
}
