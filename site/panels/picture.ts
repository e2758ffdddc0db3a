/** An element whose SVG can be exported. */
export interface Drawing {
  /** `scale` turns the box's units into pixels. */
  drawing(): {
    root: SVGGraphicsElement;
    box: { x: number; y: number; width: number; height: number };
    scale: number;
  } | null;
}

export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

const shapeProperties = [
  ...["fill", "opacity", "stroke", "stroke-width"],
  ...["stroke-dasharray", "stroke-linecap", "stroke-linejoin", "paint-order"],
];
const textProperties = ["font-family", "font-size", "font-weight", "text-anchor"];
const geometry = /^(d|x|y|[xy][12]|cx|cy|r|rx|width|height|transform|opacity)$/;

/** With its styles as plain attributes, which slide and drawing programs all understand. */
function standalone(source: Element): SVGElement | null {
  const style = getComputedStyle(source);
  if (source.localName === "title" || style.display === "none") return null;
  const copy = document.createElementNS("http://www.w3.org/2000/svg", source.localName);
  for (const { name, value } of source.attributes) {
    if (geometry.test(name)) copy.setAttribute(name, value);
  }
  const isText = source.localName === "text";
  if (source.localName !== "g") {
    for (const name of [...shapeProperties, ...(isText ? textProperties : [])]) {
      copy.setAttribute(name, style.getPropertyValue(name).replace(/px/g, ""));
    }
  }
  if (isText) {
    copy.textContent = source.textContent.trim();
    // Many of them ignore dominant-baseline.
    copy.setAttribute("dy", String(parseFloat(style.fontSize) * 0.35));
  }
  copy.append(...[...source.children].flatMap((child) => standalone(child) ?? []));
  return copy;
}

export function pictureOf(element: Element & Drawing): Picture | null {
  const drawing = element.drawing();
  if (!drawing) return null;
  const { x, y, width, height } = drawing.box;
  const size = {
    width: Math.ceil(width * drawing.scale),
    height: Math.ceil(height * drawing.scale),
  };
  const make = (name: string, attributes: object): SVGElement => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
    return made;
  };
  const root = make("svg", { viewBox: `${x} ${y} ${width} ${height}`, ...size });
  const fill = getComputedStyle(element).getPropertyValue("--ql-surface");
  root.append(
    make("rect", { x, y, width, height, fill }),
    ...[...drawing.root.children].flatMap((child) => standalone(child) ?? []),
  );
  return { svg: new XMLSerializer().serializeToString(root), ...size };
}

/** At twice the size, or as large as every browser's canvas can be. */
export async function toPng({ svg, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(2, 8192 / Math.max(width, height), Math.sqrt(16e6 / (width * height)));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
