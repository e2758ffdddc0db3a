import { startSearch } from "queens-lab";
import "queens-lab/element";

async function show() {
  const { value: run } = await startSearch();
  run?.advance();
  const state = await document.querySelector("queens-lab")?.finish();
  const output = document.querySelector("output");
  if (output) output.textContent = `${run?.summary().counts.explored} ${state?.step}`;
}

void show();
