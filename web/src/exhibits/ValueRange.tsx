import type { Schemas } from "../api/types";
import { spellWon } from "../values/won";

export function ValueRange({ low, estimate, high, asking }: Schemas["ValueRange"]) {
  const least = Math.min(low, asking ?? low);
  const span = Math.max(high, asking ?? high) - least || 1;
  const at = (price: number) => `${8 + (84 * (price - least)) / span}%`;
  return (
    <>
      <svg className="range" height={68} aria-hidden="true">
        <line className="track" x1="2%" x2="98%" y1={34} y2={34} />
        <line className="band" x1={at(low)} x2={at(high)} y1={34} y2={34} />
        <circle className="estimate" cx={at(estimate)} cy={34} r={8} />
        <text className="estimate" x={at(estimate)} y={62}>
          추정가
        </text>
        {asking != null && (
          <g className="asking">
            <line x1={at(asking)} x2={at(asking)} y1={20} y2={46} />
            <text x={at(asking)} y={14}>
              호가
            </text>
          </g>
        )}
      </svg>
      <p className="hint">
        추정가 {spellWon(estimate)}, 범위 {spellWon(low)} ~ {spellWon(high)}
        {asking != null && `, 호가 ${spellWon(asking)}`}
      </p>
    </>
  );
}
