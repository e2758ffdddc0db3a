import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { without } from "../base/setting-texts.ts";
import "../panels/copy-button.ts";
import "../panels/download-hint.ts";
import { type Drawing, pictureOf, toPng } from "../panels/picture.ts";
import { common } from "../panels/styles.ts";
import { button, type FieldEvent } from "../panels/tools.ts";
import { download } from "../platform/files.ts";
import { home, writeLink } from "../platform/link.ts";
import type { SessionView } from "../views/session-view.ts";
import type { QueensLabElement } from "./api.ts";
import { frameSnippet, scriptSnippet } from "./snippets.ts";
import { viewNamed } from "./views.ts";

/** A link, a snippet or a picture of what is on screen. */
@customElement("ql-share")
export class SharePanel extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        display: grid;
        gap: 0.5em;
      }
      h2 {
        font-size: 1em;
      }
      .text {
        display: grid;
        gap: 0.3em;
      }
      .options {
        align-items: start;
        gap: 0.2em 1.5em;
      }
      textarea {
        word-break: break-all;
      }
    `,
  ];

  @property({ attribute: false }) lab!: QueensLabElement;
  @property({ attribute: false }) view: SessionView | undefined;
  @state() private topic = home.page ? "Link" : "Export";
  @state() private chosen = { alone: true, locked: false, personal: false };
  @state() private written: { link: string; settings: SettingTexts } | undefined;
  @state() private failure = "";
  @state() private isPacking = false;

  private latest = 0;
  private readonly refresh = (): void => void this.write();

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.addEventListener("queens-change", this.refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lab.removeEventListener("queens-change", this.refresh);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("topic") || changes.has("chosen")) this.refresh();
  }

  protected override render(): TemplateResult {
    const hasPictures = !home.page || (this.view?.drawings().length ?? 0) > 0;
    const passings = home.page ? ["Link", "Embed", ...(this.isPaper ? ["Gradebook"] : [])] : [];
    const topics = [
      ...passings,
      ...(hasPictures && !(this.isPaper && home.page) ? ["Export"] : []),
    ];
    return html`<div class="tabs">
        ${topics.map((topic) => button(topic, () => (this.topic = topic), { pressed: this.topic === topic }))}
      </div>
      ${this.content()}
      ${this.failure ? html`<p class="error" role="alert">${this.failure}</p>` : nothing}`;
  }

  private get isPaper(): boolean {
    return viewNamed(this.lab.state?.view ?? "").isPaper ?? false;
  }

  private content(): TemplateResult {
    if (this.topic === "Gradebook") return this.gradebook();
    return this.topic === "Export" ? this.pictures() : this.addresses();
  }

  private option(name: keyof typeof this.chosen, label: string): TemplateResult {
    return html`<label class="check"
      ><input
        type="checkbox"
        .checked=${this.chosen[name]}
        @change=${({ target }: FieldEvent) => (this.chosen = { ...this.chosen, [name]: target.checked })}
      />${label}</label
    >`;
  }

  private personal(): unknown {
    const own = this.view?.session.personal.join(" and ");
    return own ? this.option("personal", `Give everyone my own ${own}`) : nothing;
  }

  private gradebook(): TemplateResult {
    const { seed } = this.written?.settings ?? {};
    const enabled = !this.isPacking && this.lab.state?.error === null;
    return html`<p>
        Upload this paper to Moodle or Canvas as a SCORM package, and each score goes to the
        gradebook.
        ${seed === undefined ? "Each student's id picks their variant." : `Everyone gets the variant of the seed ${seed}.`}
      </p>
      <div class="buttons options">
        <ql-download-hint advice="Open Queens Lab outside the course page."
          >${button("Save the SCORM package", () => void this.savePackage(), { icon: "save", classes: "primary", enabled })}</ql-download-hint
        >
        ${this.personal()}
      </div>
      <p class="note">
        A static page cannot keep answers secret: anyone can work them out with Queens Lab itself.
        So use it for homework, and not for an exam.
      </p>`;
  }

  private async savePackage(): Promise<void> {
    [this.failure, this.isPacking] = ["", true];
    try {
      const { scormPackage } = await import("../platform/scorm/package.ts");
      const file = await scormPackage(this.written?.settings ?? {});
      download(file, file.name);
    } catch (cause) {
      this.failure = `The package could not be made: ${(cause as Error).message}.`;
    }
    this.isPacking = false;
  }

  private addresses(): TemplateResult {
    const { link = "", settings = {} } = this.written ?? {};
    const isLocal = /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(link);
    const warning = isLocal
      ? html`<p class="note">
          This address works on this computer only. For others, open the site where it is published.
        </p>`
      : nothing;
    const texts =
      this.topic === "Link"
        ? this.text("Link to what is on screen", link)
        : html`${this.text("Frame, for a learning platform", frameSnippet(link))}
          ${home.script ? this.text("Script, for a page of your own", scriptSnippet(home.script, settings)) : nothing}`;
    return html`${texts}
      <div class="buttons options">
        ${this.topic === "Embed" ? this.option("alone", "Only this view, without the introduction") : nothing}
        ${this.option("locked", "Lock the settings")} ${this.personal()}
      </div>
      ${warning}`;
  }

  private text(label: string, text: string): TemplateResult {
    return html`<div class="text">
      <div class="heading">
        <h2>${label}</h2>
        <ql-copy what=${label} .text=${() => text}></ql-copy>
      </div>
      <textarea
        readonly
        rows=${this.topic === "Link" ? 3 : 4}
        aria-label=${label}
        .value=${text}
        @focus=${({ target }: FieldEvent) => target.select()}
      ></textarea>
    </div>`;
  }

  private pictures(): TemplateResult {
    const drawings = this.view?.drawings() ?? [];
    return html`<div class="buttons options">
      ${drawings.map(
        ([name, element]) =>
          html`<div class="buttons" role="group" aria-label="The ${name}">
            <ql-download-hint
              >${["svg", "png"].map((format) =>
                button(
                  `${format.toUpperCase()} of the ${name}`,
                  () => void this.save(name, element, format),
                  {
                    icon: "save",
                    classes: "small",
                    hint: `Save the ${name}`,
                  },
                ),
              )}</ql-download-hint
            >
            <ql-copy
              label="Copy SVG"
              what="of the ${name}"
              .text=${() => pictureOf(element)?.svg}
            ></ql-copy>
          </div>`,
      )}
      <p class="note">
        ${drawings.length > 0 ? "A picture has the colours of the screen, and shows as much of a tree as the screen does." : "This view shows no board or tree."}
      </p>
    </div>`;
  }

  private async save(name: string, element: Element & Drawing, format: string): Promise<void> {
    const picture = pictureOf(element);
    this.failure = "";
    try {
      const svg = picture && new Blob([picture.svg], { type: "image/svg+xml" });
      if (picture && svg)
        download(format === "png" ? await toPng(picture) : svg, `queens-${name}.${format}`);
    } catch {
      this.failure =
        "The PNG could not be drawn. This page may forbid images from data: addresses.";
    }
  }

  private async write(): Promise<void> {
    const request = ++this.latest;
    const { state } = this.lab;
    if (!state) return;
    const isPacked = this.topic === "Gradebook";
    const isLocked = this.chosen.locked || isPacked;
    // A locked paper is for students, who have no use for the other views.
    const isAlone = (this.topic === "Embed" && this.chosen.alone) || (isLocked && this.isPaper);
    const panels = this.view?.panels.filter((name) => this.view?.session.shows(name)) ?? [];
    const framing = { views: state.view, panels: panels.join() };
    const settings = {
      ...without(state.settings, this.chosen.personal ? [] : (this.view?.session.personal ?? [])),
      ...(isAlone && framing),
      ...(isLocked && { lock: "*" }),
    };
    const link = home.page ? await writeLink(home.page, settings) : "";
    if (request === this.latest) this.written = { link, settings };
  }
}
