import { use, useState } from "react";
import { FactsContext } from "../../api/context";
import { API, request } from "../../api/http";
import type { Schemas } from "../../api/types";
import { Fold } from "../../ui/Fold";
import { Form, TextInput, type Typed } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Field } from "../../values/Field";
import { Page } from "../Page";
import { argumentsOf, readArguments, type Argument } from "./arguments";
import { ToolResult, type Result } from "./ToolResult";

// A schema lists its main arguments first.
const SHOWN_AT_FIRST = 6;

export function ToolForm({ tool }: { tool: Schemas["ToolDescription"] }) {
  const all = argumentsOf(tool.arguments, use(FactsContext));
  const [result, setResult] = useState<Result | null>(null);
  const more = all.filter(({ required }, index) => index >= SHOWN_AT_FIRST && !required);
  const isMoreMissing = more.some(({ name }) => [result?.missing].flat().includes(name));

  async function run(typed: Typed, form: HTMLFormElement) {
    // A figure must not stay beside inputs that did not give it.
    setResult(null);
    setResult(
      await request("POST", `${API}/tools/${tool.name}`, await readArguments(all, typed, form)),
    );
  }

  return (
    <Page title={tool.title} about={tool.description}>
      <div className="card">
        <Form submit="결과 보기" onSubmit={run}>
          <Controls all={all.filter((argument) => !more.includes(argument))} />
          {more.length > 0 && (
            <Fold title={`조건 ${more.length}개 더 보기`} open={isMoreMissing || undefined}>
              <Controls all={more} />
            </Fold>
          )}
        </Form>
      </div>
      {result && <ToolResult result={result} />}
      <a className="back" href="#/tools">
        <Icon name="back" />
        모든 계산기
      </a>
    </Page>
  );
}

function Controls({ all }: { all: Argument[] }) {
  return (
    <div className="fields">
      {all.map((argument) => (
        <Control key={argument.name} argument={argument} />
      ))}
    </div>
  );
}

function Control({ argument }: { argument: Argument }) {
  const { name, label, shape, choices = {} } = argument;
  if (shape === "file" || shape === "files") {
    return <TextInput type="file" name={name} label={label} multiple={shape === "files"} />;
  }
  if (shape !== "ticks") return <Field spec={argument} />;
  return (
    <fieldset className="ticks">
      <legend>{label}</legend>
      {Object.entries(choices).map(([choice, words]) => (
        <label key={choice}>
          <input type="checkbox" name={name} value={choice} />
          {words}
        </label>
      ))}
    </fieldset>
  );
}
