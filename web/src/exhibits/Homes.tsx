import type { Schemas } from "../api/types";
import { spellNumber } from "../values/spelling";
import { spellWon } from "../values/won";

const DEALS = { sale: "매매", jeonse: "전세", wolse: "월세" };

export function Homes({ homes }: Schemas["Homes"]) {
  return (
    <ul className="homes">
      {homes.map((home, index) => (
        <li key={index}>
          <p>
            {home.name}{" "}
            {home.is_past_deal && <span className="tag caution">매물이 아닌 지난 거래</span>}
          </p>
          <b>
            {DEALS[home.deal]} {spellWon(home.price)}
            {home.rent ? ` / ${spellWon(home.rent)}` : ""}
          </b>
          <p className="hint">
            {[
              home.address,
              home.area && `${spellNumber(home.area)}㎡`,
              home.floor?.replace(/\d$/, "$&층"),
            ]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <p className="chips">
            {home.nearby.map(({ name, metres }) => (
              <span key={name} className="tag soft">
                {name} {spellNumber(metres)}m
              </span>
            ))}
          </p>
          {home.reasons.length > 0 && <p className="hint">{home.reasons.join(" · ")}</p>}
        </li>
      ))}
    </ul>
  );
}
