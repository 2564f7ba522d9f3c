import type { Precision, Value } from "../api/types";
import { Field } from "./Field";
import { spell, type Spec } from "./spec";

interface Props {
  spec: Spec;
  value: Value;
  precision?: Precision;
}

/** The field for correcting a value. A vague date starts empty, since its day was never said. */
export function Correction({ spec, value, precision = "exact" }: Props) {
  if (precision === "exact") return <Field spec={spec} value={value} />;
  const hint = `‘${spell(value, spec, precision)}’까지만 알고 있습니다. 정확한 날짜를 골라 주세요.`;
  return <Field spec={{ ...spec, hint, required: true }} />;
}
