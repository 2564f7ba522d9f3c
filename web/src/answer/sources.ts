import type { Answer, Citation, Precedent } from "../api/types";

/** An article or a decision, in the one shape in which both are shown. */
export interface Source {
  kind: "article" | "decision";
  /** Spelled as in the reply, where it is replaced by the source itself. */
  name: string;
  caption: string;
  text: string | null;
  note: string | null;
  url: string;
}

export function sourcesOf(answer: Pick<Answer, "citations" | "precedents">): Source[] {
  return [...answer.citations.map(article), ...answer.precedents.map(decision)];
}

/** The sources that the Markdown does not list by name. */
export function unlisted(sources: Source[], markdown: string): Source[] {
  const lines = new Set(markdown.replace(/\\(.)/g, "$1").split("\n"));
  return sources.filter((source) => !lines.has(`- ${source.name}`));
}

function article({ law, article: number, title, text, effective, note, url }: Citation): Source {
  return {
    kind: "article",
    name: `${law} ${number}${title ? `(${title})` : ""}`,
    caption: effective ? `${legalDate(effective)} 시행` : "",
    text: text ?? null,
    note: note ?? null,
    url,
  };
}

function decision({ case_number, court, decided, name, summary, url }: Precedent): Source {
  return {
    kind: "decision",
    name: decided ? `${court} ${legalDate(decided)} ${case_number}` : `판례 ${case_number}`,
    caption: name ?? "",
    text: summary ?? null,
    note: null,
    url,
  };
}

/** Without `Date`, which would move the day in time zones west of Greenwich. */
function legalDate(iso: string): string {
  return `${iso.split("-").map(Number).join(". ")}.`;
}
