const LONG_CHARS = 2000;

/** The bundled font comes in many subsets, which makes a pasted contract ten times slower to lay out. */
export const fontFor = (text: string) =>
  text.length > LONG_CHARS ? { fontFamily: "sans-serif" } : undefined;
