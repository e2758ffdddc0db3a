import { html, type TemplateResult } from "lit";
import { button, type FieldEvent } from "./tools.ts";

export function fileButton(
  label: string,
  take: (files: File[]) => void,
  { classes = "", hint = "" } = {},
): TemplateResult {
  const picked = ({ target }: FieldEvent): void => {
    if (target.files?.length) take([...target.files]);
    // So that the same file can be chosen again, once it has been corrected.
    target.value = "";
  };
  const open = ({ currentTarget, target }: Event): void => {
    const input = (currentTarget as Element).querySelector("input");
    if (target !== input) input?.click();
  };
  return html`<span @click=${open}
    >${button(label, () => undefined, { classes, hint })}<input
      type="file"
      multiple
      hidden
      @change=${picked}
  /></span>`;
}

/** A dropped folder's files are named by their paths. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const files: File[] = [];
  for (let batch = await next(); batch.length > 0; batch = await next())
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  return files.length > 0 ? files : [new File([], `${entry.fullPath.slice(1)}/`)];
}

/** Files may be dropped anywhere on the element, an editor within it included. */
export function takesDrops(element: HTMLElement, take: (files: File[]) => void): void {
  const claims = (event: DragEvent): boolean => {
    const hasFiles = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFiles) event.preventDefault();
    return hasFiles;
  };
  const dropped = (event: DragEvent): void => {
    if (!claims(event)) return;
    event.stopPropagation();
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const each = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      const itself = file ? [file] : [];
      return entry?.isDirectory ? filesIn(entry).catch(() => itself) : Promise.resolve(itself);
    });
    void Promise.all(each).then((files) => take(files.flat()));
  };
  element.addEventListener("dragover", claims);
  element.addEventListener("drop", dropped, { capture: true });
}
