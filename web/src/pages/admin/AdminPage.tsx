import { use } from "react";
import { VisitorContext } from "../../api/context";
import { Page } from "../Page";
import { Tabs } from "../Tabs";
import { Settings } from "./Settings";
import { Statistics } from "./Statistics";
import { Users } from "./Users";

export default function AdminPage() {
  const hasAccounts = use(VisitorContext)!.account.mode === "accounts";
  return (
    <Page title="관리" about="다른 사람의 대화 내용은 관리자에게도 보이지 않습니다.">
      <Tabs
        panels={{
          통계: <Statistics />,
          ...(hasAccounts && { 사용자: <Users /> }),
          설정: <Settings />,
        }}
      />
    </Page>
  );
}
