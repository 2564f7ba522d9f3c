import { lazy, Suspense } from "react";
import type { Exhibit } from "../api/types";
import { Boundary } from "../ui/Boundary";
import { Loading } from "../ui/Loaded";
import { Homes } from "./Homes";
import { Register } from "./Register";
import { Timeline } from "./Timeline";
import { ValueRange } from "./ValueRange";
import { Waterfall } from "./Waterfall";
import "./exhibits.css";

// The chart library is as large as the rest of the app.
const Chart = lazy(() => import("./Chart"));

export function Exhibits({ exhibits }: { exhibits: Exhibit[] }) {
  // The register is long, and what follows from it matters more.
  const isLast = (exhibit: Exhibit) => Number(exhibit.kind === "register");
  return exhibits
    .toSorted((a, b) => isLast(a) - isLast(b))
    .map((exhibit, index) => (
      <figure key={index} className="exhibit stack tight">
        <figcaption>{exhibit.title}</figcaption>
        <Picture exhibit={exhibit} />
      </figure>
    ));
}

function Picture({ exhibit }: { exhibit: Exhibit }) {
  switch (exhibit.kind) {
    case "homes":
      return <Homes {...exhibit} />;
    case "register":
      return <Register {...exhibit} />;
    case "timeline":
      return <Timeline {...exhibit} />;
    case "value_range":
      return <ValueRange {...exhibit} />;
    case "waterfall":
      return <Waterfall {...exhibit} />;
    default:
      return (
        <Boundary>
          <Suspense fallback={<Loading />}>
            <Chart exhibit={exhibit} />
          </Suspense>
        </Boundary>
      );
  }
}
