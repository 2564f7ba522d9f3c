import { use, useState } from "react";
import { VisitorContext } from "../../api/context";
import { API, request } from "../../api/http";
import { Form, TextInput, type Typed } from "../../ui/Form";
import { Logo } from "../../ui/Logo";
import "../pages.css";
import { NewPassword } from "./NewPassword";

export function SignIn() {
  const { account, refresh } = use(VisitorContext)!;
  const [isNew, setNew] = useState(false);
  const title = isNew ? "가입하기" : "로그인";

  async function enter(typed: Typed) {
    const body = { name: typed("name"), password: typed("password") };
    await request("POST", `${API}/account/${isNew ? "sign-up" : "sign-in"}`, body);
    refresh();
  }

  return (
    <main className="card stack sign-in">
      <Logo />
      <h2>{title}</h2>
      <Form key={title} submit={title} onSubmit={enter}>
        <TextInput
          label="아이디"
          name="name"
          autoComplete="username"
          autoCapitalize="none"
          required
        />
        {isNew ? (
          <NewPassword label="비밀번호" name="password" />
        ) : (
          <TextInput
            label="비밀번호"
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
        )}
      </Form>
      {account.sign_up && (
        <button type="button" className="button" onClick={() => setNew(!isNew)}>
          {isNew ? "이미 계정이 있어요" : "처음이에요"}
        </button>
      )}
      <p className="hint">
        {account.sign_up ? "" : "계정이 없거나 "}비밀번호를 잊었다면 관리자에게 문의하세요.
      </p>
    </main>
  );
}
