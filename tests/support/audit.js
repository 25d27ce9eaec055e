// Runs axe-core on a page, and lists its serious findings. It gives axe less to do in two ways.
{
  // What MathJax draws is hidden from screen readers and is not audited, yet it is half of a
  // chapter's elements. So it is put aside meanwhile, and an empty box of its size stays.
  const withoutGlyphs = async (work) => {
    const formulas = [...document.querySelectorAll("mjx-math")].map((box) => {
      const { width, height } = getComputedStyle(box);
      return { box, size: { width, height }, style: box.style.cssText, parts: [...box.childNodes] };
    });
    for (const { box, size } of formulas) {
      Object.assign(box.style, size);
      box.replaceChildren();
    }
    const result = await work();
    for (const { box, style, parts } of formulas) {
      box.style.cssText = style;
      box.append(...parts);
    }
    return result;
  };

  // Contrast is measured for a few of each kind of text. Two are of a kind if they, and all that
  // holds them, have the same tags, classes and looks. Whatever may lie over another is unique.
  const EACH = 2;
  const LOOKS = "color background-color background-image opacity font-size font-weight visibility";
  const markSamples = () => {
    const [kinds, numbers, counts] = [new Map(), new Map(), new Map()];
    for (const element of document.querySelectorAll("html, body, body *")) {
      const style = getComputedStyle(element);
      const facts = [
        kinds.get(element.parentElement),
        element.tagName,
        element.className,
        element.getAttributeNames().filter((name) => name !== "data-sample"),
        element.checkVisibility(),
        LOOKS.split(" ").map((name) => style.getPropertyValue(name)),
        ["absolute", "fixed"].includes(style.position) && kinds.size,
      ].join("|");
      if (!numbers.has(facts)) numbers.set(facts, numbers.size);
      kinds.set(element, numbers.get(facts));
      // axe passes no verdict on a lone character or on symbols, so they cannot stand for words.
      const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : ""));
      const letters = own.join("").replace(/[^a-z0-9]/gi, "").length;
      const kind = `${kinds.get(element)} ${Math.min(letters, 2)}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      element.toggleAttribute("data-sample", counts.get(kind) <= EACH);
    }
  };
  const contrast = { id: "color-contrast", selector: "[data-sample]" };
  axe.configure({ rules: [contrast, { id: "region", enabled: false }] }); // slow, and never serious

  window.audit = (rules) =>
    withoutGlyphs(async () => {
      markSamples();
      const options = { resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
      const { violations } = await axe.run({ exclude: ["mjx-container"] }, options);
      return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
    });
}
