// Who takes part in a run: other algorithms beside it, or the student in its place.
import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { counted } from "../base/numbers.ts";
import { shownValue } from "../base/setting-texts.ts";
import "../panels/menu.ts";
import { button, type FieldEvent } from "../panels/tools.ts";
import type { LaneSession } from "../session/lane-session.ts";
import type { Game } from "../session/picks.ts";
import type { RunSnapshot } from "../session/run-worker.ts";
import { comparable, labelIn, mostRivals } from "../session/versus.ts";
import type { Part } from "./session-view.ts";

const games: Record<Game, [label: string, help: string]> = {
  be: ["Be the algorithm", "You make each choice, and a wrong one is explained."],
  beat: ["Beat the algorithm", "Any choice goes, and your count stands beside the others."],
};

export const takingPartStyles = css`
  .game {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.5em;
    align-items: center;
    padding: 0.2em 0.3em 0.2em 0.6em;
    border-radius: 0.4em;
    background: var(--ql-sunken);
  }
  .game p {
    display: flex;
    flex: 1 1 18em;
    flex-wrap: wrap;
    gap: 0 1em;
    font-variant-numeric: tabular-nums;
  }
  .game .note b {
    color: var(--ql-text);
  }
  .game .you b,
  .prompt {
    color: var(--ql-accent);
  }
  .objection {
    color: var(--ql-bad);
  }
  ql-menu .note:not(:first-child) {
    margin-top: 0.5em;
  }
`;

export function takingPartMenu(session: LaneSession): Part {
  const { texts, field, game } = session;
  const { rivals } = session.versus;
  const offersGames = session.canBePlayed && (game !== undefined || !session.locks("manual"));
  const others = comparable(field, texts).filter(
    ({ value }) => value !== shownValue(field.setting, texts),
  );
  const offersRivals = others.length > 0 && (rivals.length > 0 || !session.locks("versus"));
  if (!offersGames && !offersRivals) return nothing;

  const box = (
    name: string,
    value: string,
    [label, help]: [string, string],
    isOn: boolean,
    off: readonly string[],
  ): TemplateResult => {
    const toggle = ({ target }: FieldEvent): void =>
      session.edit(name, (target.checked ? [...off, value] : off).join() || undefined);
    return html`<label class="check listed" title=${help}
      ><input
        type="checkbox"
        value=${value}
        ?disabled=${session.locks(name) || off.length === mostRivals}
        .checked=${live(isOn)}
        @change=${toggle}
      />${label}</label
    >`;
  };
  const idle = [offersGames && "You choose", offersRivals && "Side by side"]
    .filter(Boolean)
    .join(" · ");
  const versus =
    rivals.length > 0 && `versus ${rivals.map((name) => labelIn(field, name)).join(" and ")}`;
  const active = game ? games[game][0] : versus;
  return html`<ql-menu class=${active ? "pills" : ""} label=${active || idle}>
    ${
      offersGames
        ? html`<p class="note">You choose each step:</p>
            ${Object.entries(games).map(([name, words]) => box("manual", name, words, name === game, []))}`
        : nothing
    }
    ${
      offersRivals
        ? html`<p class="note">One or two more, on the same timeline:</p>
            ${others.map(({ value, label, help }) =>
              box(
                "versus",
                value,
                [label, help],
                rivals.includes(value),
                rivals.filter((name) => name !== value),
              ),
            )}`
        : nothing
    }
  </ql-menu>`;
}

/** How the student stands. `scoreOf` gives the figure by which runs are compared. */
export function gameBar<S extends RunSnapshot>(
  session: LaneSession<S>,
  unit: string,
  scoreOf: (summary: S["summary"], isYours: boolean) => string,
): Part {
  const { game, picked, mistakes, player } = session;
  if (!game || !player.snapshot) return nothing;
  const standing =
    game === "be"
      ? html`<span><b>${counted(picked.length, "right pick")}</b></span
          ><span>${counted(mistakes, "mistake")}</span>`
      : html`<span>${unit}:</span
          ><span class="you">You <b>${scoreOf(player.snapshot.summary, true)}</b></span>
          ${session.pars.map(({ label, summary }) => html`<span>${label} <b>${scoreOf(summary, false)}</b></span>`)}`;
  return html`<div class="game" role="group" aria-label=${games[game][0]}>
    <p class="note">${standing}</p>
    ${button("Undo", () => void session.undo(), { classes: "small", enabled: picked.length > 0, hint: "Take back your latest pick" })}
    ${session.locks("manual") ? nothing : button("Hand back", () => void session.handBack(), { classes: "small", hint: "The algorithm goes on from here. Step lets it take just one step." })}
  </div>`;
}

/** While the student chooses, the narration ends with their question, or gives way to an objection. */
export function narrationInGame(session: LaneSession, narration: unknown, prompt: string): unknown {
  const { objection, game } = session;
  if (objection) return html`<span class="objection">${objection}</span>`;
  return game && prompt ? html`${narration} <b class="prompt">${prompt}</b>` : narration;
}
