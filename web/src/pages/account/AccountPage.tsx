import { use, useState } from "react";
import { VisitorContext } from "../../api/context";
import { API, request } from "../../api/http";
import { useAction } from "../../api/useAction";
import { TextInput } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Alert } from "../../ui/Loaded";
import { PromptButton } from "../../ui/PromptButton";
import { Card, Page } from "../Page";
import type { PageProps } from "../pages";
import { NewPassword } from "./NewPassword";
import { Tokens } from "./Tokens";

const ACCOUNT = `${API}/account`;
const PASSWORD = (
  <TextInput
    label="지금 비밀번호"
    name="password"
    type="password"
    autoComplete="current-password"
    required
  />
);

export default function AccountPage({ onErased }: PageProps) {
  const { account, refresh } = use(VisitorContext)!;
  const { user, retention_days } = account;
  const { run, error } = useAction();
  const [passwordChanges, setPasswordChanges] = useState(0);
  const [isErased, setErased] = useState(false);
  return (
    <Page
      title="계정"
      about={
        user
          ? `${user.name} 님으로 로그인했습니다.`
          : "이 컴퓨터에서 혼자 쓰는 중이라 로그인이 없습니다."
      }
    >
      {user && (
        <>
          <Card title="로그인">
            <div className="choices">
              <PromptButton
                face="비밀번호 바꾸기"
                title="비밀번호 바꾸기"
                submit="바꾸기"
                onSubmit={async (typed) => {
                  await request("POST", `${ACCOUNT}/password`, {
                    password: typed("password"),
                    new_password: typed("new"),
                  });
                  setPasswordChanges((count) => count + 1);
                  refresh();
                }}
              >
                {PASSWORD}
                <NewPassword label="새 비밀번호" name="new" />
              </PromptButton>
              <button
                type="button"
                className="button"
                onClick={() => run(() => request("POST", `${ACCOUNT}/sign-out`).then(refresh))}
              >
                로그아웃
              </button>
            </div>
            {passwordChanges > 0 && (
              <output className="notice soft">
                비밀번호를 바꿨습니다. 다른 기기의 로그인과 모든 토큰은 끝났습니다.
              </output>
            )}
            <Alert text={error} />
          </Card>
          <Tokens key={passwordChanges} />
        </>
      )}
      <Card title="내 데이터">
        <p className="hint">
          {retention_days
            ? `${retention_days}일 동안 쓰지 않은 대화는 저절로 지워집니다.`
            : "대화는 직접 지울 때까지 보관됩니다."}
        </p>
        <div className="choices">
          <a className="button soft" href={`${ACCOUNT}/export`} download>
            <Icon name="download" />
            모두 내려받기
          </a>
          <PromptButton
            className="button danger"
            face="모두 지우기"
            title="내 데이터를 모두 지울까요?"
            submit="지우기"
            danger
            onSubmit={async () => {
              await request("DELETE", `${ACCOUNT}/data`);
              setErased(true);
              onErased();
            }}
          >
            <p>대화, 올린 파일, 초안, 기억이 모두 지워지고, 되돌릴 수 없습니다.</p>
          </PromptButton>
          {user && (
            <PromptButton
              className="button danger"
              face="계정 없애기"
              title="계정을 없앨까요?"
              submit="없애기"
              danger
              onSubmit={(typed) =>
                request("POST", `${ACCOUNT}/delete`, { password: typed("password") }).then(refresh)
              }
            >
              <p>계정과 모든 데이터가 지워지고, 되돌릴 수 없습니다.</p>
              {PASSWORD}
            </PromptButton>
          )}
        </div>
        {isErased && <output className="notice soft">모두 지웠습니다.</output>}
      </Card>
    </Page>
  );
}
