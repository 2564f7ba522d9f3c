import type { Status } from "../../api/types";
import { Fold } from "../../ui/Fold";
import { spellDay, spellNumber } from "../../values/spelling";
import { Card, Item } from "../Page";

const dated = (iso: string | null, words: string) => iso && `${spellDay(iso.slice(0, 10))}${words}`;

export function Holdings({ status }: { status: Status }) {
  const { market } = status;
  const rows: [string, number, string | null][] = [
    ["생활 안내", status.guide_cards, dated(status.guide_texts_through, "까지 공포된 법령 기준")],
    ["법령", status.laws, dated(status.newest_promulgation, " 공포분까지")],
    ["판례", status.decisions, null],
    ["실거래", market.deals, dated(market.deals_through, " 계약분까지")],
    ["매물", market.listings, dated(market.listings_seen, " 기준")],
    ["역·학교·공원", market.stations + market.schools + market.parks, null],
    ["대출 상품", market.loan_products, market.loans_disclosed && `${market.loans_disclosed} 공시`],
  ];
  return (
    <Card title="들어 있는 자료">
      {status.is_demo && (
        <p className="notice">체험용입니다. 도시와 가격은 모두 지어낸 것입니다.</p>
      )}
      <ul>
        {rows.map(([name, count, note]) => (
          <Item key={name} name={name} note={note}>
            {count ? <b>{spellNumber(count)}건</b> : <span className="tag caution">없음</span>}
          </Item>
        ))}
      </ul>
      {market.districts.length > 0 && (
        <Fold title="지역별 실거래">
          <ul>
            {market.districts.map(({ district, deals, covers_from, covers_through }) => (
              <Item
                key={district}
                name={district}
                note={`${spellDay(covers_from)} ~ ${spellDay(covers_through)}`}
              >
                <b>{spellNumber(deals)}건</b>
              </Item>
            ))}
          </ul>
        </Fold>
      )}
    </Card>
  );
}
