import type { Figure } from "../api/types";
import { spell } from "../values/spec";
import { spellNumber } from "../values/spelling";
import { spellWon } from "../values/won";

function spellFigure({ name, value, unit }: Figure): string {
  if (typeof value !== "number") return spell(value);
  if (unit === "원") return spellWon(value);
  if (unit === "" && name.includes("_ratio"))
    return `${spellNumber(Math.round(value * 1000) / 10)}%`;
  if (unit === "년") return `${value}년`;
  return `${spellNumber(value)}${unit === "지수" ? "" : unit}`;
}

export function Figures({ figures }: { figures: Figure[] }) {
  if (figures.length === 0) return null;
  return (
    <dl className="figures">
      {figures.map((figure) => (
        <div key={figure.name}>
          <dt>{figure.label}</dt>
          <dd>{spellFigure(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}
