import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { home, writeLink } from "../link.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import launcher from "./launcher.ts?raw";

const site = "queens-lab.html";

const manifest = (title: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="queens-lab" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="paper" identifierref="pages"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="pages" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="${site}"/>
    </resource>
  </resources>
</manifest>
`;

/** The address is percent-encoded, so it has no quotes or brackets. */
function firstPage(title: string, address: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
body { display: flex; flex-direction: column; height: 100vh; margin: 0; font-family: system-ui, sans-serif }
p { margin: 0; padding: 0.6em 1em; background: #fcefd2; color: #7a4d00 }
iframe { flex: 1; border: 0 }
</style>
<p role="alert" hidden></p>
<iframe title="${title}" allow="clipboard-write" data-address="${address.replaceAll("&", "&amp;")}"></iframe>
<script type="module">${launcher}</script>
</html>
`;
}

/** A SCORM 1.2 zip that holds the one-file page, and opens it with these settings. */
export async function scormPackage(settings: SettingTexts): Promise<File> {
  // Only letters and hyphens, which are safe in markup and in a name.
  const words =
    (settings.topics ?? settings.exercise ?? "search").toLowerCase().match(/[a-z-]+/g) ?? [];
  const title = `Queens Lab: ${words.join(", ")}`;
  const { search, hash } = new URL(await writeLink(home.page ?? "", settings));
  const zip = new ZipWriter(new BlobWriter("application/zip"), {
    useWebWorkers: false,
    bufferedWrite: true,
    dataDescriptor: false,
  });
  await zip.add("imsmanifest.xml", new TextReader(manifest(title)));
  await zip.add("index.html", new TextReader(firstPage(title, site + search + hash)));
  await zip.add(site, new TextReader(await (home.ownSource?.() ?? downloadedSite())));
  return new File([await zip.close()], `queens-scorm-${words.join("-")}.zip`);
}

async function downloadedSite(): Promise<string> {
  const response = await fetch(new URL(site, home.page));
  if (!response.ok) throw new Error(`${site} is not beside this page (${response.status})`);
  return response.text();
}
