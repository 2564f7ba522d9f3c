import type { Finding } from "../api/types";

const SEVERITIES = {
  void: { label: "무효", tone: "danger" },
  risky: { label: "주의", tone: "caution" },
  info: { label: "참고", tone: "" },
};

export function Findings({ findings }: { findings: Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <div className="stack tight">
      <h3>발견한 점</h3>
      <ul className="stack tight">
        {findings.map(({ severity, message, quote, basis, replacement }, index) => (
          <li key={index} className={`finding ${severity}`}>
            {quote && (
              <blockquote>
                <small>원문</small>
                {quote}
              </blockquote>
            )}
            <div className="stack tight">
              <p>
                <span className={`tag ${SEVERITIES[severity].tone}`}>
                  {SEVERITIES[severity].label}
                </span>{" "}
                {message}
              </p>
              {basis && <p className="hint">근거: {basis}</p>}
            </div>
            {replacement && (
              <p className="replacement">
                <small>이렇게 쓰세요</small>
                {replacement}
              </p>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
