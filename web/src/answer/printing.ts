/** Prints one answer alone, with all that is folded laid open. */
export function printAlone(answer: HTMLElement): void {
  const folded = [...answer.querySelectorAll<HTMLDetailsElement>(".fold:not([open])")];
  const show = (isPrinting: boolean) => {
    answer.classList.toggle("printing", isPrinting);
    for (const fold of folded) fold.open = isPrinting;
  };
  show(true);
  addEventListener("afterprint", () => show(false), { once: true });
  print();
}
