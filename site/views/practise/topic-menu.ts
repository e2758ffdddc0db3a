import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { listIn } from "../../base/display-settings.ts";
import { counted } from "../../base/numbers.ts";
import { settingNamed, shownValue } from "../../base/setting-texts.ts";
import "../../panels/menu.ts";
import type { FieldEvent } from "../../panels/tools.ts";
import { type PractiseSession, table } from "./practise-session.ts";

const topics = settingNamed(table, "topics");

export function topicMenu(session: PractiseSession): TemplateResult {
  const words = listIn(shownValue(topics, session.texts)) ?? [];
  const chosen = topics.choices.filter(({ value }) => words.includes(value));
  const choose = (names: readonly string[]): void => session.edit("topics", names.join(" "));
  const tick = (value: string, isOn: boolean): void =>
    choose(
      topics.choices
        .filter((topic) => (topic.value === value ? isOn : chosen.includes(topic)))
        .map((topic) => topic.value),
    );
  const isAll = chosen.length === topics.choices.length;
  let label = isAll ? "all topics" : counted(chosen.length, "topic");
  if (chosen.length === 1) label = chosen[0]?.label ?? label;
  return html`<ql-menu class="pills" label=${label}>
    <div role="group" aria-label="Topics">
      <label class="check listed"
        ><input
          type="checkbox"
          .checked=${live(isAll)}
          @change=${() => choose(isAll ? [] : topics.choices.map(({ value }) => value))}
        /><b>All topics</b></label
      >
      ${topics.choices.map(
        (topic) =>
          html`<label class="check listed" title=${topic.help}
            ><input
              type="checkbox"
              .checked=${live(chosen.includes(topic))}
              @change=${({ target }: FieldEvent) => tick(topic.value, target.checked)}
            />${topic.label}</label
          >`,
      )}
    </div>
  </ql-menu>`;
}
