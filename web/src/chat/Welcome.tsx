import { use } from "react";
import { VisitorContext } from "../api/context";
import { API } from "../api/http";
import type { Status } from "../api/types";
import { useLoad } from "../api/useLoad";
import { LoadReport } from "../loading/LoadReport";
import { useLoading } from "../loading/useLoading";
import { Loaded } from "../ui/Loaded";
import { Questions } from "./Questions";

export function Welcome({ onAsk }: { onAsk: (question: string) => void }) {
  const status = useLoad<Status>(`${API}/status`);
  const isAdmin = use(VisitorContext)!.account.is_admin;
  return (
    <div className="welcome">
      <h2>
        집 문제,
        <br />
        편하게 물어보세요
      </h2>
      <p>
        전세·월세부터 매매와 세금까지, 근거 조문과 함께 알려 드립니다. 등기부나 계약서를 올려도
        됩니다.
      </p>
      <Loaded load={status}>
        {({ examples, laws, is_demo }) => (
          <div className="stack">
            {is_demo && <p className="notice">체험용입니다. 도시와 가격은 모두 지어낸 것입니다.</p>}
            <Questions title="이렇게 물어보세요" questions={examples} onAsk={onAsk} />
            {laws === 0 && isAdmin && <FirstRun />}
          </div>
        )}
      </Loaded>
    </div>
  );
}

function FirstRun() {
  const loading = useLoading();
  return (
    <div className="card stack tight">
      <h3>법령을 내려받으면 조문 원문도 보여 드립니다</h3>
      <p className="hint">
        지금도 질문할 수 있습니다. 파일로 넣거나 체험용 도시를 보려면 <a href="#/data">자료</a>로
        가세요.
      </p>
      <button
        type="button"
        className="button soft"
        disabled={loading.busy}
        onClick={() => loading.sync({ source: "laws" })}
      >
        법령 내려받기
      </button>
      <LoadReport loading={loading} />
    </div>
  );
}
