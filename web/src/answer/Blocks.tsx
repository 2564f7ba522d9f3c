import type { ReactNode } from "react";
import type { Answer, Block } from "../api/types";
import { Icon } from "../ui/Icon";
import { Findings } from "./Findings";
import { Inputs, type Correct } from "./Inputs";
import { sourcesOf } from "./sources";
import { SourceView } from "./SourceView";
import { Rows } from "./Table";
import "./blocks.css";

/** Each is given only while the answer can still be acted on. */
export interface Actions {
  onAsk?: (message: string) => void;
  onCorrect?: Correct;
}

interface Props extends Actions {
  answer: Answer;
}

export function Blocks({ blocks, ...shared }: Props & { blocks: Block[] }) {
  return blocks.map((block, index) => <BlockView key={index} block={block} {...shared} />);
}

function BlockView({ block, answer, onAsk, onCorrect }: Props & { block: Block }) {
  const { kind, title, items } = block;
  switch (kind) {
    case "warning":
      return (
        <div className="warning" role="note" aria-label="경고">
          <strong>
            <Icon name="alert" />
            먼저 확인하세요
          </strong>
          {items.map((item, index) => (
            <p key={index}>{item}</p>
          ))}
        </div>
      );
    case "opening":
    case "reason":
    case "notice":
      return items.map((item, index) => (
        <p key={index} className={kind}>
          {withCommands(item)}
        </p>
      ));
    case "step":
      return (
        <p className="today">
          <strong>{title}</strong> {withCommands(items.join(" "))}
        </p>
      );
    case "question":
      return (
        <fieldset className="asking" disabled={!onAsk}>
          <legend>{withCommands(items.join(" "))}</legend>
          {answer.question?.choices.map(({ label, message }) => (
            <button key={message} type="button" onClick={() => onAsk?.(message)}>
              {label}
            </button>
          ))}
        </fieldset>
      );
    case "quote":
    case "document":
      return (
        <Titled title={title}>
          <blockquote className="verbatim">{items.join("\n")}</blockquote>
        </Titled>
      );
    case "table":
      return <Rows rows={block.rows} />;
    case "findings":
      return <Findings findings={block.findings} />;
    case "inputs":
      return <Inputs title={title} inputs={block.inputs} onCorrect={onCorrect} />;
    default: {
      const sources = kind === "sources" ? sourcesOf(answer) : [];
      return (
        <Titled title={title}>
          <ul>
            {items.map((item, index) => {
              const source = sources.find(({ name }) => name === item);
              return source ? (
                <SourceView key={index} source={source} />
              ) : (
                <li key={index}>{withCommands(item)}</li>
              );
            })}
          </ul>
        </Titled>
      );
    }
  }
}

function Titled({ title, children }: { title: Block["title"]; children: ReactNode }) {
  return (
    <div className="prose">
      {title && <h3>{title}</h3>}
      {children}
    </div>
  );
}

/** A block's text is plain, and may quote the user. Only a `command` is marked up. */
function withCommands(text: string): ReactNode[] {
  return text
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));
}
