import { Fold } from "../ui/Fold";
import { Alert } from "../ui/Loaded";
import type { Loading } from "./useLoading";

const OUTCOMES = { taken: "넣음", unchanged: "이미 있음", skipped: "건너뜀", refused: "넣지 못함" };

export function LoadReport({ loading: { busy, error, progress, results } }: { loading: Loading }) {
  if (results === null) return null;
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, label]) => {
    const count = results.filter((result) => result.outcome === outcome).length;
    return count ? `${label} ${count}건` : [];
  });
  const state = busy
    ? (progress?.label ?? "진행하고 있습니다")
    : error
      ? "멈췄습니다"
      : "끝났습니다";
  return (
    <div className="stack tight">
      <output>{[state, ...counts].join(" · ")}</output>
      {busy && <progress aria-label="진행률" max={progress?.total} value={progress?.done} />}
      <Alert text={error} />
      {results.length > 0 && (
        <Fold title="자세히 보기" open={results.some((result) => result.outcome === "refused")}>
          <ul className="stack tight">
            {results.map(({ source, outcome, detail }, index) => (
              <li key={index} className="hint">
                <span className={outcome === "refused" ? "tag danger" : "tag"}>
                  {OUTCOMES[outcome]}
                </span>{" "}
                {source}: {detail}
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}
