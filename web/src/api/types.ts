import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Account = Schemas["Account"];
export type Answer = Schemas["Answer"];
export type Block = Schemas["Block"];
export type Citation = Schemas["Citation"];
export type Decision = Pick<Schemas["Decision"], "action"> & Partial<Schemas["Decision"]>;
export type Exhibit = Answer["exhibits"][number];
export type Fact = Schemas["Fact"];
export type FactTypes = Record<string, Schemas["FactType"]>;
export type Figure = Schemas["Figure"];
export type Finding = Schemas["Finding"];
export type Input = Schemas["Input"];
export type Message = Schemas["Message"];
export type Precedent = Schemas["Precedent"];
export type Precision = Fact["precision"];
export type Problem = Schemas["Problem"];
export type ReplyPart = Schemas["ReplyPart"];
export type Session = Schemas["Session"];
export type Status = Schemas["Status"];
export type Upload = Schemas["Upload"];
export type Value = Input["value"];
