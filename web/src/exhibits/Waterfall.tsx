import type { Schemas } from "../api/types";
import { spellWon } from "../values/won";

export function Waterfall({ sales }: Schemas["Waterfall"]) {
  const longest = Math.max(...sales.map(({ price, lost }) => price + lost), 1);
  const width = (amount: number) => ({ width: `${(100 * amount) / longest}%` });
  return (
    <ul className="stack waterfall">
      {sales.map(({ label, price, shares, lost }) => {
        const paid = shares.filter((share) => share.amount > 0);
        return (
          <li key={label}>
            <p className="row">
              <span>
                {label} <small>{spellWon(price)}</small>
              </span>
              <b className={lost > 0 ? "lost" : undefined}>
                {lost > 0 ? `${spellWon(lost)} 손실` : "전액 회수"}
              </b>
            </p>
            <div className="bar" aria-hidden="true">
              {paid.map((share, index) => (
                <span
                  key={index}
                  className={share.is_mine ? "mine" : undefined}
                  style={width(share.amount)}
                />
              ))}
              {lost > 0 && <span className="lost" style={width(lost)} />}
            </div>
            <small>
              {paid.map((share) => `${share.label} ${spellWon(share.amount)}`).join(" → ")}
            </small>
          </li>
        );
      })}
      <li className="hint">
        회색은 다른 사람의 몫, 파란색은 내가 받는 돈, 빗금은 받지 못하는 보증금입니다.
      </li>
    </ul>
  );
}
