import { home } from "../link.ts";
import names from "./files.json";

/** A server that compresses does not say how much there will be. */
const expectedBytes = 13_500_000;

/** Python lies beside the site's script. The one-file page and a bundled element have none. */
export function hasPython(): boolean {
  return home.script !== undefined;
}

/** `progressed` gets the share so far, from 0 to 1. */
export async function downloadPython(
  progressed: (share: number) => void,
): Promise<Record<string, ArrayBuffer>> {
  let bytes = 0;
  const download = async (name: string): Promise<[string, ArrayBuffer]> => {
    const response = await fetch(new URL(`python/${name}`, home.script));
    if (!response.ok) throw new Error(`python/${name} is missing (HTTP ${response.status})`);
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, out) {
        progressed(Math.min((bytes += chunk.length) / expectedBytes, 1));
        out.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counted)).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(names.map(download)));
}
