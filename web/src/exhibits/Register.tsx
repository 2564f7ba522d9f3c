import { Table } from "../answer/Table";
import type { Schemas } from "../api/types";
import { spellDay } from "../values/spelling";
import { spellWon } from "../values/won";

export function Register({ rights }: Schemas["Register"]) {
  return (
    <Table>
      <thead>
        <tr>
          <th>순위</th>
          <th>권리와 권리자</th>
          <th className="figure">금액</th>
        </tr>
      </thead>
      <tbody>
        {rights.map((right, index) => (
          <tr key={index} className={right.is_live ? undefined : "cancelled"}>
            <td>
              {right.section} {right.rank}
              <br />
              <span className={right.is_live ? "tag soft" : "tag"}>
                {right.is_live ? "유효" : "효력 없음"}
              </span>
            </td>
            <td>
              <b>{right.purpose}</b>
              <br />
              {[right.holder, right.received && spellDay(right.received)]
                .filter(Boolean)
                .join(" · ")}
            </td>
            <td className="figure">{right.amount != null && <b>{spellWon(right.amount)}</b>}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
