import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { css, LitElement, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { PrologDiagnostic, SourcePlace } from "../../../wasm/src/prolog.ts";
import { emit } from "../tools.ts";
import { type Frame, marks, marksFor, rangeOf, setMarks } from "./editor-marks.ts";

/** Emits "edit" with the whole text, and "submit" for Ctrl-Enter. */
@customElement("ql-program-editor")
export class ProgramEditor extends LitElement {
  // The :host prefix outweighs the editor's own base theme.
  static override styles = css`
    :host {
      position: relative;
      display: block;
      container-type: size;
    }
    :host .cm-editor {
      position: absolute !important;
      inset: 0;
      /* Whole lines, with the border and the padding above the first. */
      height: calc(round(down, 100cqh - 6px, 1.4em) + 6px);
      overflow: hidden;
      border: 1px solid var(--ql-line);
      border-radius: 0.4em;
      background: var(--ql-surface);
      font-size: 0.875em;
    }
    :host .cm-editor.cm-focused {
      outline: 2px solid var(--ql-accent);
    }
    :host .cm-editor .cm-scroller {
      font-family: var(--ql-mono);
      line-height: 1.4;
    }
    :host .cm-editor .cm-content {
      caret-color: var(--ql-text);
    }
    :host .cm-editor .cm-gutters {
      border: 0;
      background: var(--ql-sunken);
      color: var(--ql-muted);
    }
    :host .cm-editor .cm-tooltip {
      border-color: var(--ql-control-line);
      background: var(--ql-surface);
    }
    .active-clause {
      background: var(--ql-sunken);
      box-shadow: inset 3px 0 var(--ql-accent);
    }
    .matched-clause {
      background: var(--ql-good-wash);
    }
    .active-goal {
      border-radius: 0.2em;
      background: var(--ql-accent-wash);
      outline: 1.5px solid var(--ql-accent);
    }
    .active-goal.exit {
      background: var(--ql-good-wash);
      outline-color: var(--ql-good);
    }
    .active-goal.redo {
      background: var(--ql-warn-wash);
      outline-color: var(--ql-warn);
    }
    .active-goal.fail,
    .active-goal.error {
      background: var(--ql-bad-wash);
      outline-color: var(--ql-bad);
    }
    .unbound,
    .unbound span {
      border-radius: 0.2em;
      background: var(--ql-bad);
      color: var(--ql-surface) !important;
      font-weight: 700;
    }
  `;

  @property({ attribute: false }) text = "";
  @property({ attribute: false }) language: Extension = [];
  @property({ attribute: false }) readOnly = false;
  /** It is only there to be read from afar: its lines wrap, and the keys are the presenter's. */
  @property({ attribute: false }) onShow = false;
  @property({ attribute: false }) diagnostics: readonly PrologDiagnostic[] = [];
  @property({ attribute: false }) frame: Frame | undefined;
  @property({ attribute: false }) unbound: readonly string[] = [];

  private view: EditorView | undefined;
  private readonly mode = new Compartment();

  override connectedCallback(): void {
    super.connectedCallback();
    this.view = new EditorView({ parent: this.renderRoot, state: this.freshState() });
    this.requestUpdate("diagnostics", []);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.view?.destroy();
    this.view = undefined;
  }

  goTo(place: SourcePlace): void {
    if (!this.view) return;
    const { from, to } = rangeOf(this.view.state.doc, place);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  protected override updated(changes: PropertyValues<this>): void {
    const { view } = this;
    if (!view) return;
    // A text from outside is another document, so Undo must not reach back past it.
    const isOther = changes.has("text") && !view.state.doc.eq(view.state.toText(this.text));
    if (isOther || changes.get("language")) view.setState(this.freshState());
    else if (changes.has("readOnly") || changes.has("onShow"))
      view.dispatch({ effects: this.mode.reconfigure(this.behaviour()) });
    const { doc } = view.state;
    if (changes.has("diagnostics")) {
      const found = this.diagnostics
        .filter(({ place }) => place.source === "program")
        .map(({ place, severity, message }) => ({ ...rangeOf(doc, place), severity, message }));
      view.dispatch(setDiagnostics(view.state, found));
    }
    view.dispatch({
      effects: setMarks.of(this.frame ? marksFor(doc, this.frame, this.unbound) : Decoration.none),
    });
    if (changes.has("frame")) this.reveal(view, this.frame?.goal);
  }

  /** Scrolls the editor alone: the editor's own way would also move the page. */
  private reveal(view: EditorView, place: SourcePlace | null | undefined): void {
    if (place?.source !== "program") return;
    const { top, height } = view.lineBlockAt(rangeOf(view.state.doc, place).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || top + 2 * height > scrollTop + clientHeight) {
      view.scrollDOM.scrollTop = top - clientHeight / 2;
    }
  }

  private behaviour(): Extension {
    if (this.onShow)
      return [
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        EditorView.lineWrapping,
      ];
    const submit = (): boolean => {
      emit(this, "submit");
      return true;
    };
    return [
      EditorState.readOnly.of(this.readOnly),
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
    ];
  }

  private freshState(): EditorState {
    return EditorState.create({
      doc: this.text,
      extensions: [
        this.language,
        marks,
        this.mode.of(this.behaviour()),
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        bracketMatching(),
        indentUnit.of("    "),
        EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          this.text = state.doc.toString();
          this.frame = undefined;
          emit(this, "edit", this.text);
        }),
      ],
    });
  }
}
