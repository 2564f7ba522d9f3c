import { Questions } from "./Questions";

const EXAMPLES = [
  "전세금 5% 인상이 가능한가요?",
  "계약이 끝났는데 보증금을 못 받고 있어요",
  "보일러가 고장 나면 누가 고치나요?",
  "확정일자가 뭔가요?",
];

export function Welcome({ onAsk }: { onAsk: (question: string) => void }) {
  return (
    <div className="welcome">
      <h2>
        집 문제,
        <br />
        편하게 물어보세요
      </h2>
      <p>전세·월세부터 매매와 세금까지, 근거 조문과 함께 쉬운 말로 알려 드립니다.</p>
      <Questions title="이렇게 물어보세요" questions={EXAMPLES} onAsk={onAsk} />
    </div>
  );
}
