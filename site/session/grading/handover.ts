/**
 * Work that one view passes to another at the reader's click. A link or an attribute cannot put
 * anything here, so the view that takes it may run it at once.
 */
export const handover: {
  program?: { content: Uint8Array<ArrayBuffer>; title: string };
  files?: File[];
} = {};

export function takeOver<K extends keyof typeof handover>(key: K): (typeof handover)[K] {
  const work = handover[key];
  handover[key] = undefined;
  return work;
}
