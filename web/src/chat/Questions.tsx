import { Icon } from "../ui/Icon";

interface Props {
  title: string;
  questions: string[];
  onAsk: (question: string) => void;
}

export function Questions({ title, questions, onAsk }: Props) {
  if (questions.length === 0) return null;
  return (
    <section className="questions" aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {questions.map((question) => (
          <li key={question}>
            <button type="button" onClick={() => onAsk(question)}>
              {question}
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
