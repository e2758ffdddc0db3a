// Finds the files of a class as the command does: see cli/folders.hpp.
import {
  BlobReader,
  type Entry,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

export interface ClassFile {
  /** An empty folder's ends with a slash. */
  readonly path: string;
  readonly size: number;
  /** Rejects with a sentence that names the cause. */
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

const largestInnerZip = 64 * 2 ** 20;
const mostInnerEntries = 1000;

function isHidden(part: string): boolean {
  return (part.startsWith(".") && part !== "." && part !== "..") || part === "__MACOSX";
}

function unreadable(path: string, why: string): Error {
  return new Error(`Cannot read ${path}: ${why}`);
}

function failing(path: string, error: Error): ClassFile {
  return { path, size: 0, read: () => Promise.reject(error) };
}

/** Without what is hidden, and of the folders only those that hold nothing else. */
function visible(files: readonly ClassFile[]): ClassFile[] {
  const cut = files.map((file) => {
    const parts = file.path.split("/");
    const hidden = parts.findIndex(isHidden);
    return hidden < 0 ? file : { ...file, path: [...parts.slice(0, hidden), ""].join("/") };
  });
  const key = ({ path }: ClassFile): string => path.replaceAll("/", "\0");
  cut.sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
  return cut.filter(
    ({ path }, index) =>
      path !== "" && !(path.endsWith("/") && cut[index + 1]?.path.startsWith(path)),
  );
}

async function unpack(entry: Entry, path: string): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.directory) return new Uint8Array();
  if (entry.encrypted)
    throw unreadable(path, "it is encrypted. Unpack it with its password first.");
  if (![0, 8].includes(entry.compressionMethod))
    throw unreadable(path, "it is packed by an unusual method. Unpack it first.");
  // Only the checksum shows damage, which must not pass for a student's mistake.
  return entry.getData(new Uint8ArrayWriter(), { checkCrc32: true }).catch(() => {
    throw unreadable(path, "it is damaged in its zip.");
  });
}

async function entriesOf(zip: Blob, path: string): Promise<ClassFile[]> {
  // Its names are only shown, and nothing is written to a disk.
  const options = {
    useWebWorkers: false,
    strictness: "tolerant",
    filenameValidation: "tolerant",
  } as const;
  const entries = await new ZipReader(new BlobReader(zip), options).getEntries().catch(() => {
    throw unreadable(path, "it is cut off or damaged, or is no zip.");
  });
  const files = entries.map((entry): ClassFile => {
    // Windows PowerShell writes backslashes.
    const name = entry.filename.replaceAll("\\", "/");
    return {
      path: name,
      size: entry.uncompressedSize,
      read: () => unpack(entry, `${path}/${name}`),
    };
  });
  const shown = visible(files).map((file) => ({ ...file, path: `${path}/${file.path}` }));
  return shown.length > 0 ? shown : [failing(`${path}/`, new Error())];
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** A student's own zips. Only the latest is held, so that memory does not grow with the class. */
class InnerZips {
  private latest: { zip: ClassFile; files: Promise<ClassFile[]> } | undefined;

  async list(zip: ClassFile): Promise<ClassFile[]> {
    try {
      return (await this.open(zip)).map(({ path, size }, index) => {
        const read = async (): Promise<Uint8Array<ArrayBuffer>> =>
          (await (await this.open(zip))[index]?.read()) ?? new Uint8Array();
        const tooDeep = unreadable(path, "it lies within two other zips. Unpack it first.");
        return isZip(path) ? failing(path, tooDeep) : { path, size, read };
      });
    } catch (cause) {
      return [failing(zip.path, cause as Error)];
    }
  }

  private open(zip: ClassFile): Promise<ClassFile[]> {
    if (this.latest?.zip !== zip) this.latest = { zip, files: openInner(zip) };
    return this.latest.files;
  }
}

async function openInner(zip: ClassFile): Promise<ClassFile[]> {
  const files =
    zip.size <= largestInnerZip && (await entriesOf(new Blob([await zip.read()]), zip.path));
  const fits = files && files.length <= mostInnerEntries;
  if (fits && files.reduce((sum, { size }) => sum + size, 0) <= 2 ** 30) return files;
  throw unreadable(
    zip.path,
    "a zip within a zip may have 64 MiB, and hold 1,000 files of 1 GiB in all. Unpack it first.",
  );
}

/** In the order of their names, with what zips hold in place of the zips. */
export async function listFiles(dropped: readonly File[]): Promise<ClassFile[]> {
  const inner = new InnerZips();
  const found: ClassFile[] = [];
  const blobs = new Map(dropped.map((file) => [file.name, file]));
  const plain = dropped.map((file): ClassFile => {
    const gone = (): never => {
      throw unreadable(file.name, "it may be a folder, or have changed since it was chosen.");
    };
    return {
      path: file.name,
      size: file.size,
      read: () => file.arrayBuffer().then((bytes) => new Uint8Array(bytes), gone),
    };
  });
  for (const file of visible(plain)) {
    const zip = isZip(file.path) && blobs.get(file.path);
    const held =
      zip &&
      (await entriesOf(zip, file.path).catch((cause: unknown) => {
        if (dropped.length === 1) throw cause;
        found.push(failing(file.path, cause as Error));
        return [];
      }));
    for (const one of held || [file])
      found.push(...(held && isZip(one.path) ? await inner.list(one) : [one]));
  }
  return found;
}
