import type { Input, Precision } from "../api/types";
import { spell } from "../values/spec";
import { isDay, spellDay } from "../values/spelling";
import { spellWon } from "../values/won";

export type StatedInput = Input & { precision?: Precision };

const VAGUE = ["month", "year"] as const;

/**
 * The inputs that one part's block lists as "label: value (origin)". An answer holds those of all
 * its parts together, and only the block's words tell how exactly a date was said.
 */
export function inputsListed(lines: string[], inputs: Input[]): StatedInput[] {
  return lines.flatMap((line) => {
    const labelled = inputs.filter(({ label }) => line.startsWith(`${label}: `));
    const says = ({ label }: Input, words: string) =>
      line === `${label}: ${words}` || line.startsWith(`${label}: ${words} (`);
    for (const input of labelled) {
      const { value } = input;
      const precision = isDay(value) && VAGUE.find((each) => says(input, spellDay(value, each)));
      if (precision) return { ...input, precision };
      if (says(input, spell(value)) || (typeof value === "number" && says(input, spellWon(value))))
        return input;
    }
    return labelled[0] ?? [];
  });
}
