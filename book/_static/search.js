// Sphinx quotes a few lines of each page that it finds. Keep code, TeX and answers out of them.
{
  const plain = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const part of page.querySelectorAll(".cell, details, .bm-eyebrow")) part.remove();
    for (const formula of page.querySelectorAll(".math")) {
      const inside = formula.textContent.trim().slice(2, -2).replaceAll("{,}", ",");
      formula.replaceWith(/[\\^_{]/.test(inside) ? "…" : inside);
    }
    return plain(page.documentElement.outerHTML, anchor);
  };
}
