import { useCallback, useEffect, useRef } from "react";
import { AnswerView } from "../answer/AnswerView";
import { isAnAnswer } from "../answer/layout";
import { LiveProgress } from "../progress/LiveProgress";
import { Alert } from "../ui/Loaded";
import { useDrop } from "../ui/useDrop";
import { Attachments } from "./Attachments";
import { Composer } from "./Composer";
import { fontFor } from "./longText";
import { Questions } from "./Questions";
import { QuickReplies } from "./QuickReplies";
import { isBusy } from "./state";
import { useChat } from "./useChat";
import { Welcome } from "./Welcome";
import "./chat.css";

interface Props {
  id: string | null;
  onCreated: (id: string) => void;
  onChanged: () => void;
}

export function Chat({ id, onCreated, onChanged }: Props) {
  const chat = useChat(id, onCreated);
  const { state, ask, say, stop, skip, type } = chat;
  const isDropping = useDrop(chat.attach);
  const { messages, outgoing, link } = state;
  const busy = isBusy(state);
  const stepCount = state.turn.steps.length;
  const latest = busy ? null : messages.at(-1)?.response;
  const suggestions = (latest?.suggestions ?? []).filter(
    (suggestion) => !latest?.question?.choices.some(({ message }) => message === suggestion),
  );
  const isLoading = id !== null && (link === "connecting" || link === "offline");
  const thread = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (messages.length > 0) onChanged();
  }, [messages.length, onChanged]);

  // The conclusion comes first, so show the top of the answer, not its end.
  useEffect(() => {
    const questions = thread.current?.querySelectorAll(".question") ?? [];
    questions[questions.length - 1]?.scrollIntoView({ block: "start" });
  }, [messages.length, busy, stepCount]);

  // The tapped button is about to go; on a phone, focusing the box would raise the keyboard.
  const moveFocus = useCallback(
    () => (matchMedia("(pointer: fine)").matches ? input : thread).current?.focus(),
    [],
  );

  function askTapped(question: string) {
    void ask(question);
    moveFocus();
  }

  const replyTapped = useCallback(
    (message: string) => {
      say(message);
      moveFocus();
    },
    [say, moveFocus],
  );

  return (
    <main className={isDropping ? "chat dropping" : "chat"}>
      <div className="thread" ref={thread} tabIndex={-1}>
        <div className="column">
          {messages.length === 0 &&
            !busy &&
            (isLoading ? (
              <p className="loading">대화를 불러오고 있습니다</p>
            ) : (
              <Welcome onAsk={askTapped} />
            ))}
          <div role="log" aria-label="대화 내용">
            {messages.map((message) =>
              message.response ? (
                <AnswerView
                  key={message.id}
                  answer={message.response}
                  steps={state.finishedSteps[message.id]}
                  onAsk={message.response === latest ? replyTapped : undefined}
                  onCorrect={
                    message.response === latest && latest.type !== "draft"
                      ? chat.correct
                      : undefined
                  }
                  onDecide={message === chat.waitingDraft ? chat.decide : undefined}
                />
              ) : (
                <Question key={message.id} text={message.content} />
              ),
            )}
          </div>
          {outgoing && <Question text={outgoing.text || "올린 파일"} />}
          {busy && <LiveProgress turn={state.turn} onSkip={link === "online" ? skip : null} />}
          {latest && latest.reply.length > 0 && isAnAnswer(latest) && (
            <QuickReplies onAsk={replyTapped} />
          )}
          <Questions title="이어서 물어보세요" questions={suggestions} onAsk={askTapped} />
        </div>
      </div>
      <div className="column dock">
        <output>
          {link === "offline" && (
            <span className="notice">연결이 끊겨 다시 연결하고 있습니다.</span>
          )}
        </output>
        <Alert text={state.error} />
        <Attachments files={state.files} isUploading={chat.isUploading} onRemove={chat.detach} />
        <Composer
          ref={input}
          text={state.draft}
          busy={busy}
          canStop={link === "online" || outgoing?.sent === false}
          canSend={!chat.isUploading && (state.draft.trim() !== "" || state.files.length > 0)}
          onFiles={chat.attach}
          onType={type}
          onSend={() => void ask(state.draft)}
          onStop={stop}
        />
        <p className="disclaimer">일반적인 법령 정보이며, 법률 자문이 아닙니다.</p>
      </div>
    </main>
  );
}

function Question({ text }: { text: string }) {
  return (
    <h2 className="question" style={fontFor(text)}>
      <span className="visually-hidden">질문: </span>
      {text}
    </h2>
  );
}
