// A control for each kind of input in bridgemath.interactive.fields. Each takes the field, an id
// and a function to call with a new value, and gives its element and a way to show a value.
{
  const { element, button } = bm;
  const TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false };

  const labelled = (field, id, ...parts) =>
    element(
      "div",
      { class: `bm-field bm-field-${field.kind}` },
      element("label", { for: id, id: `${id}-label` }, field.label),
      ...parts,
    );

  const single = (field, id, set, control) => {
    Object.assign(control, { id, name: field.name });
    control.addEventListener("input", () => set(control.value));
    return { node: labelled(field, id, control), show: (value) => (control.value = value) };
  };

  bm.controls = {
    // The box takes any text, so that Python reads it and says what is wrong with it.
    number(field, id, set) {
      const { name, low, high, step } = field;
      const inputmode = low < 0 ? "text" : "numeric";
      const box = element("input", { type: "text", id, name, inputmode, ...TYPED });
      box.style.width = `${Math.max(String(high).length, String(low).length, 3) + 2.5}ch`;
      const slider = element("input", { type: "range", min: low, max: high, step });
      slider.setAttribute("aria-labelledby", `${id}-label`);
      const slide = (value) => {
        const digits = String(value).replace(/[ ,]/g, "");
        if (/^-?\d+$/.test(digits)) slider.value = digits;
        slider.style.setProperty("--filled", (slider.value - low) / (high - low || 1));
      };
      const show = (value) => slide((box.value = value));
      slider.addEventListener("input", () => {
        show(slider.value);
        set(box.value);
      });
      box.addEventListener("input", () => {
        slide(box.value);
        set(box.value);
      });
      return { node: labelled(field, id, slider, box), show };
    },

    choice(field, id, set) {
      const options = field.options.map((value) => element("option", { value }, value));
      const control = single(field, id, set, element("select", {}, ...options));
      control.node.classList.toggle("bm-long", field.options.some((text) => text.length > 16));
      return control;
    },

    text(field, id, set) {
      const placeholder = field.example && `e.g. ${field.example}`;
      const box = element("input", { type: "text", placeholder, enterkeyhint: "done", ...TYPED });
      const control = single(field, id, set, box);
      const longest = Math.max(field.default.length, field.example.length);
      control.node.classList.toggle("bm-long", longest > 12);
      return control;
    },

    file(field, id, set) {
      const picker = element("input", { type: "file", id });
      const pasted = element("textarea", {
        name: field.name,
        rows: 2,
        placeholder: "or paste its text here",
        "aria-label": `${field.label}: pasted text`,
        ...TYPED,
      });
      picker.addEventListener("change", () => {
        pasted.value = "";
        set(picker.files[0] ?? "");
      });
      // Picking the same file again counts as cancelling, though it may have been edited since.
      picker.addEventListener("cancel", () => picker.files[0] && set(picker.files[0]));
      pasted.addEventListener("input", () => {
        picker.value = "";
        set(pasted.value);
      });
      const note = element("small", {}, "It is read in your browser and sent nowhere.");
      const show = (value) => {
        const picked = new DataTransfer();
        if (value instanceof File) picked.items.add(value);
        [picker.files, pasted.value] = [picked.files, value instanceof File ? "" : value];
      };
      return { node: labelled(field, id, picker, pasted, note), show };
    },

    moves(field, id, set) {
      let made = [];
      let open = true; // the moves on show belong to the result on show
      const offers = element("div", { class: "bm-offers" });
      const undo = button("Undo", () => made.length && set(made.slice(0, -1)), "bm-quiet");
      const again = button("Start again", () => made.length && set([]), "bm-quiet");
      const heading = element("span", { id: `${id}-label` }, field.label);
      const node = element(
        "div",
        { class: "bm-moves", role: "group", "aria-labelledby": heading.id, tabindex: -1 },
        heading,
        offers,
        element("div", { class: "bm-offers" }, undo, again),
      );
      const show = (value) => {
        made = value;
        for (const back of [undo, again]) back.setAttribute("aria-disabled", !made.length);
      };
      /** Show the moves that may come next; with null, wait for them. */
      const offer = (moves) => {
        open = moves !== null;
        if (!open) return;
        if (offers.contains(document.activeElement)) node.focus({ preventScroll: true });
        heading.hidden = !moves.length;
        const play = (move) => () => open && set([...made, move]);
        const style = (move) => (/[♥♦]/.test(move) ? "bm-move bm-red" : "bm-move");
        offers.replaceChildren(...moves.map((move) => button(move, play(move), style(move))));
      };
      return { node, show, offer };
    },
  };
}
