// Gives each quick check a place for the answer, and judges it as `QuickCheck.judge` does.
bm.judge = ({ answer, why, traps, options }, typed) => {
  const means = (value) => (options.length ? typed === value : bm.means(typed, value));
  try {
    if (means(answer)) return [true, `Right. ${why}`];
    const trap = traps.find(([value]) => means(value));
    return [false, `Not quite. ${trap?.[1] ?? "Try again, or open the answer."}`];
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return [false, `${error.message}.`];
  }
};

document.querySelectorAll("[data-quick-check]").forEach((box, place) => {
  const { element } = bm;
  const check = JSON.parse(box.dataset.quickCheck);
  const question = box.querySelector(".bm-question");
  question.id = `bm-question-${place}`;
  const verdict = element("p", { class: "bm-verdict", role: "status" });
  const form = element("form", { "aria-labelledby": question.id });

  const show = (typed) => {
    verdict.replaceChildren();
    delete box.dataset.verdict;
    if (!typed.trim()) return;
    const [right, words] = bm.judge(check, typed);
    const [, opening = "", rest] = words.match(/^(Right\.|Not quite\.)?(.*)$/s);
    box.dataset.verdict = right ? "right" : "wrong";
    verdict.append(element("strong", {}, opening), rest);
  };

  if (check.options.length) {
    const choices = check.options.map((option) => {
      const onchange = () => show(option);
      const radio = element("input", { type: "radio", name: "answer", value: option, onchange });
      return element("label", { class: "bm-option" }, radio, element("span", {}, option));
    });
    form.append(element("div", { role: "radiogroup", "aria-labelledby": question.id }, ...choices));
    form.onsubmit = () => false;
  } else {
    const entry = element("input", {
      type: "text",
      placeholder: "Your answer",
      "aria-label": "Your answer",
      "aria-describedby": question.id,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
      enterkeyhint: "done",
      oninput: () => show(""),
    });
    form.className = "bm-entry";
    form.append(entry, element("button", { class: "bm-button bm-primary" }, "Check"));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      show(entry.value);
      if (!entry.value.trim()) entry.focus();
    });
  }
  box.classList.add("bm-live");
  box.querySelector("details").before(form, verdict);
});
