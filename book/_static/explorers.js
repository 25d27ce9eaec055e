// Puts a form on each explorer, and keeps the form, the result and the page's address in step.
{
  const { element, button } = bm;

  class Explorer {
    constructor(box, key) {
      Object.assign(this, { box, key, name: box.dataset.explorer, unfolded: new Map() });
      this.fields = JSON.parse(box.dataset.inputs);
      this.defaults = Object.fromEntries(this.fields.map((field) => [field.name, field.default]));
      this.output = box.querySelector("output");
      this.first = {
        html: this.output.innerHTML,
        ok: true,
        moves: this.fields.find((field) => field.kind === "moves")?.options ?? [],
      };
      this.build();
      this.fill(this.defaults);
      this.present(this.first);
      this.readAddress();
    }

    build() {
      const { box, key, output } = this;
      box.id = `explorer-${key}`;
      box.classList.add("bm-live");
      const title = box.querySelector(".bm-title");
      title.id = `${box.id}-title`;
      this.controls = this.fields.map((field) => ({
        field,
        ...bm.controls[field.kind](field, `${box.id}-${field.name}`, (v) => this.set(field, v)),
      }));
      this.games = this.controls.filter((control) => control.offer);
      const nodes = this.controls.filter((control) => !control.offer).map(({ node }) => node);
      this.inputs = element("fieldset", { "aria-labelledby": title.id }, ...nodes);
      this.moves = element("fieldset", {}, ...this.games.map(({ node }) => node));
      this.status = element("p", { class: "bm-status", role: "status" });
      output.setAttribute("aria-live", "polite");
      output.before(element("form", { onsubmit: (event) => event.preventDefault() }, this.inputs));
      output.before(this.status);
      const reset = button("Reset", () => this.change(this.defaults), "bm-quiet");
      const copy = button("Copy link", () => this.copyLink(copy), "bm-quiet");
      copy.setAttribute("aria-live", "polite");
      output.after(this.moves, element("div", { class: "bm-extras" }, reset, copy));
      // On a phone the keyboard hides the result, so Enter puts it away.
      this.inputs.addEventListener("keydown", ({ key, target }) => {
        if (key !== "Enter" || target.type !== "text") return;
        if (matchMedia("(pointer: coarse)").matches) target.blur();
        const hidden = output.getBoundingClientRect().top - innerHeight / 2;
        if (hidden > innerHeight / 4) scrollBy(0, hidden);
      });
      // Typing takes a while, so Python can start as soon as the reader taps a control.
      this.inputs.addEventListener("click", () => location.protocol !== "file:" && bm.python.start());
    }

    fill(values) {
      this.values = { ...values };
      for (const { field, show } of this.controls) show(values[field.name]);
    }

    change(values) {
      this.fill(values);
      this.refresh();
    }

    set(changed, value) {
      this.values[changed.name] = value;
      for (const { field, show } of this.games) {
        if (field.reset_by.includes(changed.name)) this.values[field.name] = [];
        show(this.values[field.name]);
      }
      this.refresh();
    }

    isDefault({ name }) {
      return String(this.values[name]) === String(this.defaults[name]);
    }

    refresh() {
      clearTimeout(this.addressTimer); // Safari limits how often the address may change
      this.addressTimer = setTimeout(() => this.writeAddress(), 150);
      this.inputs.disabled = this.moves.disabled = false;
      bm.python.cancel(this);
      if (this.fields.every((field) => this.isDefault(field))) return this.present(this.first);
      if (location.protocol === "file:") return this.giveUp();

      const entries = Object.entries(this.values);
      const files = entries.filter(([, value]) => value instanceof File);
      const values = Object.fromEntries(entries.filter(([, value]) => !(value instanceof File)));
      for (const { name, kind, limit } of this.fields) {
        if (kind === "file" && this.values[name].size > limit) {
          return this.refuse(`This file is over the limit of ${limit / 1e6} MB`);
        }
      }
      this.enter("busy");
      for (const { offer } of this.games) offer(null);
      if (bm.python.isReady()) this.slowTimer = setTimeout(() => this.say("Working…"), 250);
      else this.say("Starting Python in your browser…");
      bm.python.ask(this, this.name, values, files, ({ answer, error }) => {
        if (answer) return this.present(answer);
        if (!error) return this.giveUp();
        this.refuse(`Python could not work this out (${error.trim().split("\n").at(-1)})`);
      });
    }

    enter(state) {
      clearTimeout(this.slowTimer);
      this.box.dataset.state = state;
      this.output.setAttribute("aria-busy", state === "busy");
      if (state !== "busy") this.say();
    }

    say(...words) {
      this.status.replaceChildren(...words);
    }

    present({ html, ok, moves }) {
      // A short message in place of a long result would make the page jump while someone types.
      this.output.style.minHeight = ok ? "" : `${Math.min(this.output.offsetHeight, 320)}px`;
      if (html !== (this.html ?? this.first.html)) this.draw(html);
      for (const { offer } of this.games) offer(moves);
      this.enter(ok ? "ready" : "refused");
      // On paper the form is left out, and this line says what the result is for.
      const settings = this.fields
        .filter(({ kind, name }) => !["file", "moves"].includes(kind) && this.values[name] !== "")
        .map(({ label, name }) => `${label}: ${this.values[name]}`);
      this.box.querySelector(".bm-settings")?.replaceChildren(settings.join("; "));
    }

    /** Python has escaped the text in `html`. What the reader had unfolded stays unfolded. */
    draw(html) {
      const folds = () => [...this.output.querySelectorAll(":scope > details")];
      const name = (fold) => fold.querySelector("summary").textContent;
      for (const fold of folds()) this.unfolded.set(name(fold), fold.open);
      this.output.innerHTML = this.html = html;
      for (const fold of folds()) fold.open ||= this.unfolded.get(name(fold));
    }

    refuse(message) {
      const html = element("p", { class: "bm-error" }, message).outerHTML;
      this.present({ html, ok: false, moves: [] });
    }

    /** Without Python, go back to the first result, and to the inputs that it belongs to. */
    giveUp() {
      const wanted = this.values;
      clearTimeout(this.addressTimer); // a link that was sent keeps its inputs
      this.fill(this.defaults);
      this.present(this.first);
      this.enter("unavailable");
      this.inputs.disabled = this.moves.disabled = true;
      const kept = "This is the result for the starting values.";
      if (location.protocol === "file:") {
        const advice = "Run “make serve”, or any web server, to use the explorers.";
        this.say(`Python cannot start in a page that was opened from a file. ${kept} ${advice}`);
      } else {
        const retry = button("Try again", () => this.change(wanted));
        this.say(`Python could not be loaded. ${kept} `, retry);
      }
    }

    /** The inputs that are kept in the address. A file is private, so it never is. */
    shared() {
      const fields = this.fields.filter(({ kind }) => kind !== "file");
      return fields.map((field) => [`${this.key}.${field.name}`, field]);
    }

    readAddress() {
      const query = new URLSearchParams(location.search);
      const given = this.shared().filter(([key]) => query.has(key));
      if (!given.length) return;
      const values = { ...this.defaults };
      for (const [key, { name, kind }] of given) {
        const text = query.get(key);
        values[name] = kind === "moves" ? text.split(" ").filter(Boolean) : text;
      }
      this.change(values);
    }

    writeAddress() {
      const address = new URL(location);
      for (const [key, field] of this.shared()) {
        if (this.isDefault(field)) address.searchParams.delete(key);
        else address.searchParams.set(key, [this.values[field.name]].flat().join(" "));
      }
      address.hash = this.box.id;
      history.replaceState(null, "", address);
    }

    async copyLink(copy) {
      this.writeAddress();
      try {
        await navigator.clipboard.writeText(location.href);
        copy.textContent = "Copied";
      } catch {
        copy.textContent = "The link is in the address bar";
      }
      setTimeout(() => (copy.textContent = "Copy link"), 2500);
    }
  }

  const seen = {};
  for (const box of document.querySelectorAll("[data-explorer]")) {
    const name = box.dataset.explorer;
    seen[name] = (seen[name] ?? 0) + 1;
    new Explorer(box, seen[name] > 1 ? `${name}-${seen[name]}` : name);
  }

  // Forms and formulas change the height of the page, so find the place again once they are drawn.
  let moved = false;
  for (const kind of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(kind, () => (moved = true), { once: true, passive: true });
  }
  const place = location.hash.slice(1);
  addEventListener("load", async () => {
    await window.MathJax?.startup.promise;
    const fresh = performance.getEntriesByType("navigation")[0]?.type === "navigate";
    if (place && fresh && !moved) document.getElementById(place)?.scrollIntoView();
  });
}
