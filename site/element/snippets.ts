import type { SettingTexts } from "../../wasm/src/settings.ts";

function quoted(text: string): string {
  return `"${text.replace(/[&"<>\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/&#38;/g, "&amp;")}"`;
}

export function frameSnippet(link: string): string {
  return (
    `<iframe src=${quoted(link)} title="Queens Lab" width="100%" height="760" ` +
    `sandbox="allow-scripts allow-same-origin allow-downloads allow-popups" allow="clipboard-write; fullscreen"></iframe>`
  );
}

export function scriptSnippet(script: string, settings: SettingTexts): string {
  const attributes = Object.entries(settings).map(([name, text]) =>
    text === "" ? name : `${name}=${quoted(text)}`,
  );
  return `<script type="module" src=${quoted(script)}></script>\n<queens-lab ${attributes.join(" ")}></queens-lab>`;
}
