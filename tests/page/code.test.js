import { expect, test } from "vitest";
import { giveFiles, named } from "../support/classes.js";
import { inTheSandbox, pryingOn } from "../support/prying.js";
import { dist } from "../support/server.js";
import {
  accessibilityViolations,
  atRest,
  editor,
  expectText,
  press,
  reload,
  share,
  squaresOf,
  stateOf,
  textsSmallerThan,
  typeProgram,
  useSite,
} from "../support/site.js";
import { altered, program } from "../support/submissions.js";

const open = useSite();
const stack = altered("bfs/queue.py", "popleft", "pop");

const narration = (page) => expectText(page.locator(".sentence"));
const lane = (page, name) => page.getByRole("region", { name });

async function run(page, text) {
  if (text) await typeProgram(page, text);
  await press(page, "Run");
  await atRest(page);
}

async function choose(page, assignment, starter) {
  await page.getByLabel("Assignment").selectOption(assignment);
  await expectText(editor(page)).toContain(starter);
}

// Python takes seconds to start, so one page serves for all that needs it.
test("a student runs a program, is shown its mistake, and corrects it", async () => {
  const page = await open("?view=code");
  await typeProgram(page, stack);
  await press(page, "Run");
  await page.getByRole("progressbar", { name: /Python/ }).waitFor();
  await narration(page).toMatch(/^Step 3, line 10: the first mistake. It expands \(2, 0\)/);
  await expectText(page.locator(".total")).toBe("50 of 100");
  await expectText(page.locator(".active-goal")).toBe("for action in problem.actions(state):");
  expect(await squaresOf(page, ".queen")).toEqual(["0,2", "1,0"]);
  await expect.poll(() => lane(page, "A right one").locator("ql-fringe button").count()).toBe(3);
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await textsSmallerThan(page, 13)).toEqual([]);

  await page.getByLabel("Timeline").fill("1");
  await narration(page).toMatch(/^Step 1, line 10. It expands \(\)/);
  await press(page, "Play");
  await atRest(page);
  expect((await stateOf(page)).step).toBe(3);

  await run(page, stack.replace("fringe:", "fringe"));
  await narration(page).toMatch(/^SyntaxError: .* on line 6/);
  await expectText(page.locator(".active-goal.error")).toBe("while fringe");

  await typeProgram(page, "import itertools\nsum(itertools.count())");
  await press(page, "Run");
  await expect.poll(() => page.workers().length).toBe(2);
  await press(page, "Stop");
  await expect
    .poll(() => page.workers().filter((one) => one.url().startsWith("data:")))
    .toEqual([]);

  await run(page, `${program("bfs/queue.py")}print("<b>hello</b>")`);
  expect((await stateOf(page)).counts).toEqual({ score: 100, maxScore: 100 });
  await narration(page).toMatch(/returns the solution \(1, 3, 0, 2\). No step is wrong/);
  await press(page, "Output");
  await expectText(page.locator("pre")).toBe("<b>hello</b>");

  await choose(page, "heuristic", "def h");
  await run(page);
  await narration(page).toMatch(/For \(2,\) it guesses 15, but the rest can be placed for 13/);

  await choose(page, "any", "diagonals");
  await run(page);
  await narration(page).toMatch(/^Step 6, line 5: the first mistake. \(1,1\) is attacked/);

  await reload(page);
  await choose(page, "bfs", "hello");
  await share(page, "Link");
  await expect
    .poll(() => page.getByLabel("Link to what is on screen").first().inputValue())
    .toMatch(/\?view=code&assignment=bfs&v=1$/);
  await page.getByText("Give everyone my own program").click();
  await expect.poll(() => page.locator("ql-share textarea").inputValue()).toContain("#program");
  await expect.poll(() => page.locator("ql-share textarea").isVisible()).toBe(true);
});

test("a program reaches no storage, server or other result, and a link does not run it", async () => {
  const { prying, requests } = pryingOn(open.servers.course);
  const requested = [];
  const page = await open(
    `?${new URLSearchParams({ view: "code", assignment: "any", program: prying, run: "", step: "1" })}`,
    {
      prepare: (page) => page.on("request", (request) => requested.push(request.url())),
    },
  );
  await narration(page).toMatch(/runs only when you press Run/);
  await page.locator("queens-lab").evaluate((lab) => lab.finish().then(() => lab.play()));
  expect(requested.filter((url) => url.includes("/python/"))).toEqual([]);

  await run(page);
  await press(page, "Output");
  await expectText(page.locator("pre")).toMatch(inTheSandbox);
  expect(requests()).toBe(0);

  const vandal = `import collections, js, os, queens_lab
collections.deque = queens_lab.Problem.actions = None
open("/tmp/collections.py", "w").write("raise SystemExit")
os.remove(os.path.dirname(os.__file__))
js.postMessage("loaded\\nerror 1 Forged\\nend\\n" * 50)
js.postMessage(js.Object.new())
`;
  await page.locator("queens-lab").evaluate((lab) => lab.show({ view: "class" }));
  const right = program("bfs/queue.py");
  await giveFiles(page, [named("a.py", vandal), named("b.py", right), named("c.py", right)]);
  await expectText(page.locator("tbody")).toMatch(
    /^a.py 0 crashes with Forged Replay b.py 100 Replay c.py 100 Replay$/,
  );
});

test("the one-file page has no Python, but grades Prolog and replays a trace", async () => {
  const page = await open(`${new URL("queens-lab.html", dist)}?view=code`);
  await narration(page).toMatch(/has no Python/);
  await run(page, stack);
  await expectText(page.getByRole("alert")).toMatch(/has no Python/);

  await page.locator("input[type=file]").setInputFiles([
    named(
      "assignment.json",
      JSON.stringify({
        format: "queens-lab-assignment",
        version: 1,
        assignment: "prolog",
        sizes: [4],
        points: [3, 3, 2, 1, 1],
      }),
    ),
    named("queens.pl", altered("prolog/select.pl", "    Q =\\= P - D,\n", "")),
  ]);
  await expectText(editor(page)).toContain("numlist");
  await run(page);
  await narration(page).toMatch(/first mistake. It gives \[1, 3, 4, 2\], which is no solution/);
  await expectText(page.locator(".total")).toBe("6 of 10");
  // The file's sizes and list of points would not fit.
  await choose(page, "ucs", "heapq");

  await press(page.getByRole("navigation", { name: /^Pages/ }), "Check");
  await page
    .getByLabel("Your trace")
    .fill("N = 4\n[]\n[0]\n[1]\n[2]\n[3]\n[0, 2]\n[0, 3]\n[1, 2]\n[2, 0]\n");
  await press(page, "Check the trace");
  await press(page, "Replay it");
  await narration(page).toMatch(/^Step 8, line 9: the first mistake/);
  await lane(page, "Your trace").waitFor();
});
