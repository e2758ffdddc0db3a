import { expect, test } from "vitest";
import {
  clickOn,
  expectText,
  figure,
  press,
  reload,
  squaresOf,
  stateOf,
  travel,
  treeNode,
  useSite,
} from "../support/site.js";

const open = useSite();
const sentence = (page) => page.locator(".sentence");
const cell = (page, column, row) =>
  page.getByRole("gridcell", { name: `Column ${column}, row ${row}` });

test("a visitor's moves grow the tree, getting stuck names backtracking, and a click leads on", async () => {
  const page = await open();
  await cell(page, 0, 3).click();
  await cell(page, 1, 3).click();
  await expectText(sentence(page)).toContain("That square is attacked");
  await cell(page, 1, 3).press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectText(sentence(page).locator("b")).toBe("backtracking");
  await press(page, "Take back");
  await expect.poll(() => squaresOf(page, ".queen")).toEqual(["0,3"]);
  await clickOn(page, treeNode(page, 0));
  await expect.poll(() => squaresOf(page, ".queen")).toEqual([]);
  for (const [column, row] of [2, 0, 3, 1].entries()) await cell(page, column, row).click();
  await expectText(sentence(page)).toContain("Solved, after trying 6 boards");
  await expect.poll(() => page.locator(".node").count()).toBe(7);
  await expect.poll(() => page.url()).toMatch(/\?view=start&picks=2:1,3:5,4:2,5:7,6:8,7:9&v=1$/);
  await expectText(sentence(await open(page.url()))).toContain("Solved, after trying 6 boards");

  await press(page, "Watch a search");
  await expectText(figure(page, "Explored")).toBe("2");
  expect(await page.getByLabel("Strategy").inputValue()).toBe("dfs");
  await travel(page, -1);
  await expectText(sentence(page)).toContain("Solved");
  await page.getByRole("button", { name: /^Local search →/ }).click();
  await expect.poll(() => page.url()).toMatch(/\?view=solve&method=hill-climbing&v=1$/);
  await page.getByRole("link", { name: "Queens Lab" }).click();
  await expect.poll(() => page.url()).toContain("view=start&picks=");
  await reload(page);
  expect((await stateOf(page)).view).toBe("start");
});

test("a link with any parameter, a frame and the element all open Search", async () => {
  for (const query of ["?v=1", "?embed=1"])
    expect((await stateOf(await open(query))).view).toBe("search");
  const { url } = open.servers.cors;
  const page = await open.course(`<script type="module" src="${url}queens-lab.js"></script>
    <iframe title="Lab" src="${url}"></iframe><queens-lab></queens-lab>`);
  expect((await stateOf(page)).view).toBe("search");
  await page.frameLocator("iframe").locator("ql-search-view").waitFor();
});
