import type { SettingTexts } from "../../wasm/src/settings.ts";
import { isForeign } from "./foreign-parameters.ts";

/** A link that has `v` holds the whole state. Later versions must go on reading version 1. */
const version = "1";
/** A program travels after the #, where no server limits its length or sees it. */
const packedProgram = "program-deflate";
const largestProgram = 16 << 20;

/** Where this copy of the site lives. A bundled element knows none of it. */
export const home: {
  page?: string;
  script?: string;
  lessons?: string;
  /** The site's own page is in a frame. */
  isFramed?: boolean;
  /** Of the one-file page, which cannot fetch itself from a disk. */
  ownSource?: () => string;
} = {};

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** The format has a checksum, so a link that was cut or changed throws. */
async function unpack(packed: string): Promise<string> {
  const binary = atob(packed.replace(/-/g, "+").replace(/_/g, "/"));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      if ((size += chunk.length) > largestProgram) throw new RangeError("too large");
      out.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  return new Response(
    stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
  ).text();
}

export async function writeLink(page: string, settings: SettingTexts): Promise<string> {
  const { program, ...others } = settings;
  const address = new URL(page);
  address.search = Object.entries({ ...others, v: version })
    .map((pair) =>
      new URLSearchParams([pair])
        .toString()
        .replace(/=$/, "")
        .replace(/%2C|%2F|%3A/g, decodeURIComponent),
    )
    .join("&");
  address.hash = program ? `${packedProgram}=${await pack(program)}` : "";
  return address.href;
}

/** Keeps what it can, and says what is wrong with the rest. */
export async function readLink(
  href: string,
  names: readonly string[],
): Promise<{ settings: SettingTexts; problems: string[] }> {
  const address = new URL(href);
  const settings: Record<string, string> = {};
  const problems: string[] = [];
  const unknown = new Set<string>();
  let linkVersion: string | undefined;
  for (const [written, value] of address.searchParams) {
    // A link that was copied out of a page's source has &amp; between its parts.
    const name = written.replace(/^(amp;)+/, "");
    // Known names only: an attribute such as onclick would run the link's text.
    if (names.includes(name)) settings[name] = value;
    else if (name === "v") linkVersion = value;
    else if (!isForeign(name, names)) unknown.add(`"${name.slice(0, 40)}"`);
  }
  if (unknown.size > 0) {
    problems.push(`This link names settings that do not exist: ${[...unknown].join(", ")}.`);
  }
  if (linkVersion !== undefined && linkVersion !== version) {
    problems.push("This link is damaged, or from a later version of Queens Lab.");
  }
  const packed = new URLSearchParams(address.hash.slice(1)).get(packedProgram);
  try {
    if (packed !== null) settings.program = await unpack(packed);
  } catch {
    problems.push("The program in this link cannot be read. The link may have been cut short.");
  }
  // Without a program it means the example, and not what this browser has stored.
  if (linkVersion !== undefined && settings.view === "prolog" && !("program" in settings))
    settings.program = "";
  return { settings, problems };
}
