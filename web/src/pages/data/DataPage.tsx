import { use } from "react";
import { VisitorContext } from "../../api/context";
import { API } from "../../api/http";
import type { Status } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { LoadReport } from "../../loading/LoadReport";
import { useLoading } from "../../loading/useLoading";
import { FilePicker } from "../../ui/FilePicker";
import { TextInput } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { PromptButton } from "../../ui/PromptButton";
import { useDrop } from "../../ui/useDrop";
import { Card, Page } from "../Page";
import { Holdings } from "./Holdings";

const SOURCES = [
  ["laws", "법령과 판례"],
  ["rates", "기준금리"],
  ["loans", "대출 상품"],
] as const;

export default function DataPage() {
  const status = useLoad<Status>(`${API}/status`);
  const isAdmin = use(VisitorContext)!.account.is_admin;
  return (
    <Page
      title="자료"
      about={`답에 쓰는 자료와 그 날짜입니다.${isAdmin ? "" : " 자료는 관리자가 넣습니다."}`}
    >
      <Loaded load={status}>{(data) => <Holdings status={data} />}</Loaded>
      {isAdmin && (
        <>
          <Sync onEnded={status.reload} />
          <Import onEnded={status.reload} />
          {!status.data?.is_demo && (
            <Card title="체험용 도시">
              <p>
                터미널에서 <code>bokdeok serve --demo</code>를 실행하면 지어낸 도시로 시세와 매물
                기능을 모두 볼 수 있습니다. 지금 자료와 섞이지 않습니다.
              </p>
            </Card>
          )}
        </>
      )}
    </Page>
  );
}

function Sync({ onEnded }: { onEnded: () => void }) {
  const loading = useLoading(onEnded);
  return (
    <Card title="공공 서비스에서 내려받기">
      <p className="hint">
        법령은 키 없이 받을 수 있습니다. 나머지는 각 서비스의 키를 설정해야 합니다.
      </p>
      <div className="choices">
        {SOURCES.map(([source, label]) => (
          <button
            key={source}
            type="button"
            className="button soft"
            disabled={loading.busy}
            onClick={() => loading.sync({ source })}
          >
            {label}
          </button>
        ))}
        <PromptButton
          className="button soft"
          face="실거래가"
          title="실거래가 내려받기"
          submit="내려받기"
          onSubmit={(typed) =>
            loading.sync({
              source: "deals",
              regions: typed("regions")
                .split(",")
                .flatMap((each) => each.trim() || []),
              since: typed("since") || null,
            })
          }
        >
          <TextInput
            label="지역"
            name="regions"
            placeholder="예: 분당구, 마포구"
            hint="비우면 이미 들어 있는 지역"
          />
          <TextInput
            label="첫 달"
            name="since"
            type="month"
            placeholder="2026-01"
            hint="비우면 12개월 전부터"
          />
        </PromptButton>
      </div>
      <LoadReport loading={loading} />
    </Card>
  );
}

function Import({ onEnded }: { onEnded: () => void }) {
  const loading = useLoading(onEnded);
  const isDropping = useDrop(loading.importFiles);
  return (
    <Card title="파일로 넣기">
      <p className="hint">
        국가법령정보센터의 법령, 국토교통부 실거래가(CSV, XLSX), 매물, 학교·역·공원 파일을 내용으로
        알아봅니다. 같은 파일을 두 번 넣어도 겹치지 않습니다.
      </p>
      <FilePicker
        className={isDropping ? "button dropping" : "button"}
        disabled={loading.busy}
        onFiles={loading.importFiles}
      >
        파일 고르기 또는 끌어다 놓기
      </FilePicker>
      <LoadReport loading={loading} />
    </Card>
  );
}
