import { useEffect, useRef, type ReactNode } from "react";
import "./pages.css";

export function Page({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ReactNode;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader hears nothing of a change of page unless the focus moves.
  useEffect(() => heading.current?.focus(), []);
  return (
    <main className="page">
      <div className="column stack">
        <hgroup>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {about && <p className="hint">{about}</p>}
        </hgroup>
        {children}
      </div>
    </main>
  );
}

export function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card stack" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** One line of a list: what it is, a remark under it, and what can be done with it. */
export function Item({
  name,
  note,
  children,
}: {
  name: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <li className="row item">
      <div>
        {name}
        {note && <p className="hint">{note}</p>}
      </div>
      {children}
    </li>
  );
}
