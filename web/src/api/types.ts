import type { components } from "./schema";

type Schemas = components["schemas"];

export type Answer = Schemas["Answer"];
export type Citation = Schemas["Citation"];
export type Message = Schemas["Message"];
export type Precedent = Schemas["Precedent"];
export type Problem = Schemas["Problem"];
export type Session = Schemas["Session"];
