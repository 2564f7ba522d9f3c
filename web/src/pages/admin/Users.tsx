import { use, useState } from "react";
import { VisitorContext } from "../../api/context";
import { API, request } from "../../api/http";
import type { Schemas } from "../../api/types";
import { useAction } from "../../api/useAction";
import { useLoad } from "../../api/useLoad";
import { Fold } from "../../ui/Fold";
import { TextInput } from "../../ui/Form";
import { Alert, Loaded } from "../../ui/Loaded";
import { PromptButton } from "../../ui/PromptButton";
import { SearchBox } from "../../ui/SearchBox";
import { Toggle } from "../../ui/Toggle";
import { NewPassword } from "../account/NewPassword";
import { Card } from "../Page";

const USERS = `${API}/admin/users`;
const SHOWN = 100;

export function Users() {
  const [query, search] = useState("");
  const users = useLoad<Schemas["User"][]>(
    `${USERS}?${new URLSearchParams({ q: query.trim(), limit: `${SHOWN}` })}`,
  );
  return (
    <Card title="사용자">
      <SearchBox label="사용자 찾기" placeholder="아이디로 찾기" query={query} onSearch={search} />
      <Loaded load={users}>
        {(all) => (
          <div>
            {all.map((user) => (
              <User key={user.id} user={user} onChanged={users.reload} />
            ))}
            {all.length === 0 && (
              <p className="hint">그런 아이디가 없습니다. 일부만 적어 보세요.</p>
            )}
            {all.length === SHOWN && (
              <p className="hint">{SHOWN}명까지만 보입니다. 아이디로 찾아보세요.</p>
            )}
          </div>
        )}
      </Loaded>
      <PromptButton
        className="button soft"
        face="사용자 추가"
        title="새 사용자"
        submit="추가"
        onSubmit={(typed) =>
          request("POST", USERS, { name: typed("name"), password: typed("password") }).then(
            users.reload,
          )
        }
      >
        <TextInput label="아이디" name="name" autoComplete="off" required />
        <NewPassword label="비밀번호" name="password" />
      </PromptButton>
    </Card>
  );
}

function User({ user, onChanged }: { user: Schemas["User"]; onChanged: () => void }) {
  const { refresh } = use(VisitorContext)!;
  const { run, error } = useAction();
  const path = `${USERS}/${user.id}`;
  // The change may be to the admin's own account.
  const change = (body: Schemas["UserChange"]) =>
    request("PATCH", path, body).then(refresh).then(onChanged);
  const title = [user.name, user.role === "admin" && "관리자", user.disabled && "정지됨"]
    .filter(Boolean)
    .join(" · ");
  return (
    <Fold title={title}>
      <Toggle
        label="관리자 권한"
        isOn={user.role === "admin"}
        onChange={(on) => run(() => change({ role: on ? "admin" : "user" }))}
      />
      <Toggle
        label="사용 정지"
        isOn={user.disabled}
        onChange={(disabled) => run(() => change({ disabled }))}
      />
      <Alert text={error} />
      <div className="choices">
        <PromptButton
          face="비밀번호 재설정"
          title={`${user.name}의 비밀번호`}
          submit="바꾸기"
          onSubmit={(typed) => change({ password: typed("password") })}
        >
          <NewPassword label="새 비밀번호" name="password" />
        </PromptButton>
        <PromptButton
          className="button danger"
          face="계정 삭제"
          title={`${user.name} 계정을 삭제할까요?`}
          submit="삭제"
          danger
          onSubmit={() => request("DELETE", path).then(onChanged)}
        >
          <p>이 사람의 대화와 파일이 모두 지워지고, 되돌릴 수 없습니다.</p>
        </PromptButton>
      </div>
    </Fold>
  );
}
