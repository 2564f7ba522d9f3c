import { Page } from "../Page";
import type { PageProps } from "../pages";
import { Tabs } from "../Tabs";
import { Cases } from "./Cases";
import { Memory } from "./Memory";

export default function MePage({ id }: PageProps) {
  return (
    <Page title="내 사건과 기억" about="복덕이 알고 있는 것을 보고, 고치고, 지웁니다.">
      <Tabs panels={{ "사건 기록": <Cases id={id} />, 기억: <Memory /> }} />
    </Page>
  );
}
