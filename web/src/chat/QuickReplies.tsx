const MESSAGES = ["쉽게 설명해 주세요", "왜요?", "그거 말고요"];

/** What anyone may say to any answer. */
export function QuickReplies({ onAsk }: { onAsk: (message: string) => void }) {
  return (
    <section className="quick-replies" aria-label="되묻기">
      {MESSAGES.map((message) => (
        <button key={message} type="button" onClick={() => onAsk(message)}>
          {message}
        </button>
      ))}
    </section>
  );
}
