import { useState } from "react";
import { API, request } from "../../api/http";
import type { Schemas } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { TextInput, type Typed } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { PromptButton } from "../../ui/PromptButton";
import { spellMoment } from "../../values/spelling";
import { Card, Item } from "../Page";

const TOKENS = `${API}/account/tokens`;

export function Tokens() {
  const tokens = useLoad<Schemas["Token"][]>(TOKENS);
  const [issued, setIssued] = useState<Schemas["IssuedToken"] | null>(null);

  async function issue(typed: Typed) {
    setIssued(
      await request("POST", TOKENS, { label: typed("label"), days: Number(typed("days")) || null }),
    );
    tokens.reload();
  }

  async function revoke(id: string) {
    await request("DELETE", `${TOKENS}/${id}`);
    if (id === issued?.id) setIssued(null);
    tokens.reload();
  }

  return (
    <Card title="API 토큰">
      <p className="hint">다른 프로그램이나 MCP 클라이언트에서 내 계정으로 물을 때 씁니다.</p>
      {issued && (
        <output className="stack tight">
          <span className="notice">지금만 보여 드립니다. 안전한 곳에 복사해 두세요.</span>
          <code className="secret">{issued.secret}</code>
        </output>
      )}
      <Loaded load={tokens}>
        {(all) => (
          <ul>
            {all.map(({ id, label, last_used_at, expires_at }) => (
              <Item
                key={id}
                name={label}
                note={`${last_used_at ? `${spellMoment(last_used_at)} 사용` : "쓴 적 없음"} · ${expires_at ? `${spellMoment(expires_at)} 만료` : "만료 없음"}`}
              >
                <PromptButton
                  className="button small"
                  face="폐기"
                  name={`${label} 폐기`}
                  title="토큰을 폐기할까요?"
                  submit="폐기"
                  danger
                  onSubmit={() => revoke(id)}
                />
              </Item>
            ))}
          </ul>
        )}
      </Loaded>
      <PromptButton
        className="button soft"
        face="토큰 만들기"
        title="새 토큰"
        submit="만들기"
        onSubmit={issue}
      >
        <TextInput label="토큰 이름" name="label" required />
        <TextInput
          label="유효 기간 (일)"
          name="days"
          type="number"
          min={1}
          hint="비우면 폐기할 때까지"
        />
      </PromptButton>
    </Card>
  );
}
