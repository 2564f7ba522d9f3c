import type { Fact, Schemas, Value } from "../../api/types";
import { Fold } from "../../ui/Fold";
import { ORIGINS } from "../../values/spelling";
import { Item } from "../Page";
import { CHOICES } from "../tools/wording";
import { KnownValue } from "./KnownValue";

type Case = Schemas["CaseView"];
type Facts = Record<string, Fact>;
type Change = (name: string, value: Value | null) => Promise<unknown>;

const KINDS = { home: "", shop: "상가", registered_rental: "등록임대주택" };
const HOMES = { next: "새로 들어갈 집", owned: "그 밖에 가진 집" };
const OWNERS = { self: "", spouse: " (배우자 명의)", family: " (가족 명의)" };
const PEOPLE = { self: "나와 우리 가구", spouse: "배우자", other_party: "상대방" };
const PAPERS = { registry: "등기부", contract: "계약서", other: "그 밖의 서류" };

/** Only the active case can be corrected, so the earlier ones are folded and have no buttons. */
export function CaseList({ file, onChange }: { file: Schemas["CaseFile"]; onChange: Change }) {
  const active = activeCase(file);
  return (
    <>
      {file.cases
        .filter((each) => each !== active)
        .map((each) => (
          <Fold key={each.number} title={`앞선 사건: ${each.title}`}>
            <Particulars of={each} facts={factsOf(each)} />
          </Fold>
        ))}
      {active && (
        <section className="stack tight" aria-label="지금 사건">
          <h3>지금 사건: {active.title}</h3>
          <Particulars of={active} facts={file.facts} onChange={onChange} />
        </section>
      )}
    </>
  );
}

/** The server leaves out an empty case, so the last one is active only if the flat facts are its. */
function activeCase({ facts, cases }: Schemas["CaseFile"]): Case | undefined {
  const last = cases.at(-1);
  if (!last || Object.keys(facts).length > 0) return last;
  return last.matters.length + Object.keys(factsOf(last)).length === 0 ? last : undefined;
}

function factsOf({ terms, homes, people }: Case): Facts {
  const holders = [...homes.filter(({ role }) => role === "main"), ...people];
  return Object.assign({}, terms, ...holders.map(({ facts }) => facts));
}

function Particulars({ of, facts, onChange }: { of: Case; facts: Facts; onChange?: Change }) {
  const tags = [of.side && `${CHOICES[of.side]} 입장`, of.kind && KINDS[of.kind]].filter(Boolean);
  const people = of.people.filter((person) => Object.keys(person.facts).length > 0);
  const ofTheDeal = Object.entries(facts).filter(
    ([name]) => !people.some((person) => name in person.facts),
  );
  return (
    <>
      {tags.length > 0 && <p className="hint">{tags.join(" · ")}</p>}
      <FactList facts={Object.fromEntries(ofTheDeal)} onChange={onChange} />
      {of.homes.map(
        (home, index) =>
          home.role !== "main" && (
            <div key={index}>
              <h4>{HOMES[home.role] + OWNERS[home.owner]}</h4>
              {home.quote && <p className="hint">“{home.quote}”</p>}
              <FactList facts={home.facts} />
            </div>
          ),
      )}
      {people.map((person) => (
        <div key={person.role}>
          <h4>{PEOPLE[person.role]}</h4>
          <FactList facts={person.facts} onChange={onChange} />
        </div>
      ))}
      {of.papers.length > 0 && (
        <div>
          <h4>올린 서류</h4>
          <ul>
            {of.papers.map(({ id, name, kind }) => (
              <Item key={id} name={name} note={PAPERS[kind]} />
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function FactList({ facts, onChange }: { facts: Facts; onChange?: Change }) {
  if (Object.keys(facts).length === 0) return null;
  return (
    <ul>
      {Object.entries(facts).map(([name, fact]) => (
        <KnownValue
          key={name}
          name={name}
          value={fact.value}
          precision={fact.precision}
          note={fact.guess ?? (fact.quote ? `“${fact.quote}”` : ORIGINS[fact.origin])}
          onChange={onChange && ((value) => onChange(name, value))}
        />
      ))}
    </ul>
  );
}
