// A random walk as a student, beside a model of what must still be there. Each edit adds a word of
// its own and removes none, so a word that cannot be found in the end has been lost.
import { expect, test } from "vitest";
import {
  editor,
  enter,
  entryOf,
  expectAnswered,
  expectText,
  press,
  reload,
  showView,
  stateOf,
  travel,
  useSite,
} from "../support/site.js";

const open = useSite();
const seeds = Array.from(
  { length: Number(process.env.QUEENS_WALKS ?? 2) },
  (_, index) => index + 1,
);
const moves = 90;
const labels = {
  search: "Search",
  prolog: "Prolog",
  play: "Play board",
  practise: "Practise",
  check: "Check",
};
const exercise = "exercise=successors&questions=20";
const links = [`?${exercise}`, `?view=prolog&program=given.&query=given&${exercise}`];

/** As release 6c7856f wrote it. No link leads to the last draft, and only a later seed is on show. */
const released = {
  "queens-lab:prolog": JSON.stringify({
    version: 1,
    example: "select",
    n: "8",
    drafts: {
      select: { program: "w1.", query: "w2", asideProgram: "w3.", earlier: '[{"program":"w4."}]' },
      "given:12:345": { program: "w5.", asideProgram: "w6." },
    },
  }),
  "queens-lab:student": '{"version":1,"seed":"later"}',
  'queens-lab:exercise:{"exercise":"successors","questions":"20","seed":"first"}:0:0':
    '{"version":1,"answers":["none"]}',
};

const field = (page, label) => page.getByLabel(label, { exact: true });
const buttonNamed = (page, name) => page.getByRole("button", { name, exact: true });
const textFields = { play: "A position, in any notation", check: "Your trace" };

class Walk {
  tabs = [];
  words = ["w1", "w2", "w3", "w4", "w5", "w6"];
  /** How many questions have been answered, by N and seed. */
  answered = new Map([["8 first", 1]]);
  log = [];

  constructor(seed) {
    this.state = seed;
  }

  pick(items) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((this.state / 2 ** 32) * items.length)];
  }

  newWord() {
    this.words.push(`w${this.words.length + 1}`);
    return this.words.at(-1);
  }

  async openTab(address) {
    const page = await open(address, { beside: this.home });
    // `entries` has the place of each entry of the history, and `places` that of each view.
    this.tab = { page, entries: [], places: {}, texts: {}, at: await entryOf(page) };
    this.first ??= this.tab;
    this.tabs = [...new Set([this.first, this.tab])];
  }

  /** Waits for the tab to show `expected`, notes where it is, and holds its work to the model. */
  async look(expected) {
    const { tab } = this;
    if (expected) await expect.poll(() => placeOf(tab.page)).toEqual(expected);
    const place = await placeOf(tab.page);
    const entry = await entryOf(tab.page);
    if (entry !== tab.at) tab.entries.length = entry;
    [tab.at, tab.view, tab.entries[entry], tab.places[place.view]] = [
      entry,
      place.view,
      place,
      place,
    ];

    if (tab.view in textFields) {
      expect(await field(tab.page, textFields[tab.view]).inputValue()).toBe(
        tab.texts[tab.view] ?? "",
      );
    }
    if (tab.view === "play") {
      const queens = await queensOf(tab.page);
      expect(queens).toEqual((tab.queens ??= queens));
    }
    if (tab.view === "practise") {
      await expectAnswered(tab.page, this.answered.get(await variantOf(tab.page)) ?? 0);
    }
  }

  async move() {
    const { tab } = this;
    const edits = this.pick([true, false]);
    const [name, act] = this.pick(Object.entries(edits ? work[tab.view] : ways));
    this.log.push(`tab ${this.tabs.indexOf(tab) + 1}, ${tab.view}: ${name}`);
    await this.look(await act(tab, this));
  }
}

/** Where the reader is, without their work. */
async function placeOf(page) {
  const { view, settings, step } = await stateOf(page);
  const { strategy, n, example } = settings;
  const kept = {
    search: { strategy, n, step },
    prolog: { example },
    practise: { n },
    check: { n },
  };
  return { view, ...kept[view] };
}

async function queensOf(page) {
  const { position } = (await stateOf(page)).settings;
  return position?.split(" ").sort() ?? [];
}

async function variantOf(page) {
  const { n = "8", seed = "1" } = (await stateOf(page)).settings;
  return `${n} ${seed}`;
}

async function switchTo(tab, view) {
  await showView(tab.page, labels[view]);
  await expect.poll(async () => (await stateOf(tab.page)).view).toBe(view);
  return tab.places[view];
}

async function go(tab, by) {
  const place = tab.entries[tab.at + by];
  if (place) await travel(tab.page, by);
  if (place) tab.at += by;
  return place;
}

/** Each returns the place that it must lead to, if that is known. */
const ways = {
  view: (tab, walk) => switchTo(tab, walk.pick(Object.keys(labels))),
  "view of kept work": (tab, walk) => switchTo(tab, walk.pick(["prolog", "practise"])),
  Back: (tab) => go(tab, -1),
  "Back twice": (tab) => go(tab, -2),
  Forward: (tab) => go(tab, 1),
  async reload(tab) {
    await reload(tab.page);
    return tab.entries[tab.at];
  },
  async "other tab"(tab, walk) {
    const other = walk.tabs.find((one) => one !== tab);
    if (other && walk.pick([true, true, true, false])) {
      walk.tab = other;
      await other.page.bringToFront();
      return other.entries[other.at];
    }
    const address = walk.pick([...links, `${links[0]}&view=${tab.view}`]);
    await walk.tabs[1]?.page.close();
    await walk.openTab(address);
  },
};

async function typeText(tab, walk) {
  tab.texts[tab.view] = `${tab.texts[tab.view] ?? ""} ${walk.log.length}`;
  await field(tab.page, textFields[tab.view]).fill(tab.texts[tab.view]);
}

async function typeProgram({ page }, walk) {
  await expectText(editor(page)).not.toBe("");
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.insertText(`${walk.newWord()}. `);
}

async function answer({ page }, walk) {
  const variant = await variantOf(page);
  if (await buttonNamed(page, "Next question").isVisible()) await press(page, "Next question");
  const count = walk.answered.get(variant) ?? 0;
  await press(page, `${count + 1}`);
  await press(page, "Check with no square marked");
  walk.answered.set(variant, count + 1);
}

const work = {
  search: {
    step: ({ page }) => press(page, "Step"),
    async strategy({ page }, walk) {
      await field(page, "Strategy").selectOption(walk.pick(["bfs", "dfs", "astar"]));
    },
  },
  prolog: {
    program: typeProgram,
    "more program": typeProgram,
    async query({ page }, walk) {
      const query = field(page, "Query");
      await query.fill(`${walk.newWord()}, ${(await query.inputValue()) || "true"}`);
    },
    step: ({ page }) => press(page, "Step"),
    async example({ page }, walk) {
      await field(page, "Example").selectOption(walk.pick(["template", "select"]));
    },
    async version({ page }, walk) {
      const offers = await page.locator(".origin button").all();
      if (offers.length > 0) await walk.pick(offers).click();
    },
  },
  play: {
    text: typeText,
    async queen(tab, walk) {
      const [column, row] = [walk.pick([1, 2, 3, 4]), walk.pick([1, 2, 3, 4])];
      const square = `${"abcd"[column - 1]}${row}`;
      await tab.page.getByRole("gridcell", { name: `Column ${column}, row ${row}` }).click();
      const others = tab.queens.filter((queen) => queen !== square);
      tab.queens = others.length < tab.queens.length ? others : [...others, square].sort();
    },
  },
  practise: {
    answer,
    "another answer": answer,
    seed: ({ page }, walk) => enter(page, "Seed", walk.pick(["ada", "bob"])),
    size: ({ page }, walk) => enter(page, "Queens (N)", walk.pick(["7", "8"])),
  },
  check: { text: typeText },
};

/** By the program's menu alone. Taking a version reorders that menu, so it is tried at random. */
async function expectEveryWord(walk) {
  const page = await open("?view=prolog", { beside: walk.home });
  const missing = new Set(walk.words);
  for (let tries = 0; missing.size > 0 && tries < 10 * walk.words.length; tries++) {
    await stateOf(page);
    const shown = `${await editor(page).innerText()} ${await field(page, "Query").inputValue()}`;
    for (const word of shown.match(/\bw\d+/g) ?? []) missing.delete(word);
    const options = await field(page, "Example").locator("option").allInnerTexts();
    const named = options.findIndex((text) =>
      text.match(/\bw\d+/g)?.some((word) => missing.has(word)),
    );
    await field(page, "Example").selectOption({
      index: named >= 0 ? named : walk.pick([...options.keys()]),
    });
  }
  expect([...missing]).toEqual([]);
}

/** Without knowing the seeds: each is on show, or offered. */
async function expectEveryAnswer(walk) {
  const page = await open(`?view=practise&${exercise}`, { beside: walk.home });
  for (const [variant, count] of walk.answered) {
    const [n, seed] = variant.split(" ");
    await enter(page, "Queens (N)", n);
    if ((await variantOf(page)) !== variant) await press(page, `Seed ${seed}`);
    await expect.poll(() => variantOf(page)).toBe(variant);
    await expectAnswered(page, count);
  }
}

test.each(seeds)("walk %i leaves all work within reach", { timeout: 180_000 }, async (seed) => {
  const walk = new Walk(seed);
  walk.home = await open("lessons/index.html");
  await walk.home.evaluate((items) => Object.assign(localStorage, items), released);
  await walk.openTab(links[seed % links.length]);
  try {
    await walk.look();
    for (let move = 0; move < moves; move++) await walk.move();
    for (const tab of walk.tabs) {
      walk.tab = tab;
      for (const view of ["search", "play", "check"]) await walk.look(await switchTo(tab, view));
      await tab.page.close();
    }
    await expectEveryWord(walk);
    await expectEveryAnswer(walk);
  } catch (cause) {
    throw new Error(`${cause.message}\nThe moves were:\n${walk.log.join("\n")}`, { cause });
  }
});
