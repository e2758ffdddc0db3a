// The entry for bundlers.
import { QueensLab } from "./queens-lab.ts";

customElements.define("queens-lab", QueensLab);
