import type { KeyboardEvent, Ref } from "react";
import { FilePicker } from "../ui/FilePicker";
import { Icon } from "../ui/Icon";
import { fontFor } from "./longText";

interface Props {
  ref: Ref<HTMLTextAreaElement>;
  text: string;
  busy: boolean;
  canSend: boolean;
  canStop: boolean;
  onFiles: (files: File[]) => void;
  onType: (text: string) => void;
  onSend: () => void;
  onStop: () => void;
}

// Safari ends the composition before the key event, and leaves only this code to tell by.
const IME_KEY_CODE = 229;

export function Composer({
  ref,
  text,
  busy,
  canSend,
  canStop,
  onFiles,
  onType,
  onSend,
  onStop,
}: Props) {
  function sendOnEnter(event: KeyboardEvent) {
    const composing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key !== "Enter" || event.shiftKey || composing) return;
    event.preventDefault();
    onSend();
  }

  return (
    <div className="composer">
      <FilePicker className="icon-button" aria-label="등기부나 계약서 올리기" onFiles={onFiles}>
        <Icon name="attach" />
      </FilePicker>
      <FilePicker
        className="icon-button camera"
        aria-label="사진 찍어 올리기"
        camera
        onFiles={onFiles}
      >
        <Icon name="camera" />
      </FilePicker>
      <textarea
        ref={ref}
        name="question"
        rows={1}
        aria-label="질문"
        placeholder="궁금한 점을 적어 주세요"
        enterKeyHint="send"
        style={fontFor(text)}
        value={text}
        onChange={(event) => onType(event.target.value)}
        onKeyDown={sendOnEnter}
        // A paste is laid out before React hears of it.
        onBeforeInput={({ currentTarget, data }) =>
          Object.assign(currentTarget.style, fontFor(data))
        }
      />
      <button
        type="button"
        className="send"
        aria-label={busy ? "답변 중단" : "보내기"}
        disabled={busy ? !canStop : !canSend}
        // The second half of a double click on send must not stop the answer.
        onClick={(event) => event.detail < 2 && (busy ? onStop() : onSend())}
      >
        <Icon name={busy ? "stop" : "send"} />
      </button>
    </div>
  );
}
