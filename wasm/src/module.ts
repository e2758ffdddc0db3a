/** What Emscripten's generated script exports. */
export type ModuleFactory = (hooks: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): object;
  printErr(message: string): void;
}) => Promise<unknown>;

/** A new instance, with a memory of its own. */
export function instantiate(factory: ModuleFactory, code: WebAssembly.Module): Promise<unknown> {
  return new Promise((resolve, reject) => {
    factory({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(code, imports).then(receive, reject);
        return {};
      },
      // The same message is thrown.
      printErr: () => undefined,
    }).then(resolve, reject);
  });
}

/** Bytes rather than a stream, so that it does not matter what type a server gives the file. */
export async function fetchCode(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (HTTP ${response.status})`);
  return response.arrayBuffer();
}
