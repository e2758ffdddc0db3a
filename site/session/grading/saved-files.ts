import { table } from "../../../wasm/generated/grading-settings.ts";
import { refused, type Result, succeeded } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { asRecord } from "../../platform/storage.ts";

/** A JSON file that Queens Lab has written. `what` is its name in a message. */
export function readSaved(
  text: string,
  format: string,
  what: string,
): Result<Partial<Record<string, unknown>>> {
  const refuse = (why: string): Result<never> =>
    refused({ code: "unreadable", place: "", message: `The file ${why}.` });
  try {
    const fields = asRecord(JSON.parse(text));
    if (fields.format !== format) return refuse(`is not ${what}`);
    return fields.version === 1
      ? succeeded(fields)
      : refuse(`is ${what} of a later version of Queens Lab`);
  } catch {
    return refuse(`is cut off, or is not ${what}`);
  }
}

/** By its name, as a class's files may be JSON too. */
export function isAssignmentFile({ name }: File): boolean {
  return /^assignment.*\.json$/i.test(name);
}

/** The settings of an assignment.json. */
export function readAssignment(text: string): Result<SettingTexts> {
  const { value, error } = readSaved(text, "queens-lab-assignment", "an assignment's file");
  if (error) return refused(error);
  const given = Object.entries(value).filter(([name]) => name !== "format" && name !== "version");
  const [unknown] = given.find(([name]) => !table.some((row) => row.name === name)) ?? [];
  if (unknown !== undefined) {
    const message = `The file names a setting that does not exist: "${unknown.slice(0, 40)}".`;
    return refused({ code: "unknown-setting", place: "", message });
  }
  return succeeded(
    Object.fromEntries(given.map(([name, one]) => [name, [one].flat().map(String).join(", ")])),
  );
}
