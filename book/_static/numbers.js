// Reads a number as people write it. This is the twin of `readings` in bridgemath.markup.numbers,
// so that a quick check need not wait for Python; a test holds the two to the same verdicts.
// A reading is the exact value top/bottom, which may be off by slack/bottom if it was rounded.
{
  const decimals = (text) =>
    [
      ["\\.", ","],
      [",", "\\."],
    ].flatMap(([point, comma]) => {
      const units = `\\d*|[1-9]\\d{0,2}(?:[${comma} '’_]\\d{3})+`;
      const shape = `^(?=${point}?\\d)(${units})(?:${point}(\\d*))?(?:e([-+]?\\d\\d?))?$`;
      const match = text.match(shape);
      if (!match) return [];
      const [, whole, places = "", exponent = 0] = match;
      const digits = BigInt(whole.replace(/\D/g, "") + places);
      const power = Number(exponent) - places.length;
      const [up, down] = [power, -power].map((size) => 10n ** BigInt(Math.max(size, 0)));
      return { top: 2n * digits * up, bottom: 2n * down, slack: digits >= 10n ? up : 0n };
    });

  const unsigned = (text) => {
    const mixed = text.match(/^(\d+) (\d{1,2})\/([1-9]\d*)$/);
    if (mixed) {
      const [whole, top, bottom] = mixed.slice(1).map(BigInt);
      return [{ top: whole * bottom + top, bottom, slack: 0n }];
    }
    const parts = text.split(/\s*(?:\/|\bin\b|\bout of\b)\s*/);
    if (parts.length !== 2) return decimals(text);
    const [tops, bottoms] = parts.map(decimals);
    return tops.flatMap((a) =>
      bottoms
        .filter((b) => b.top)
        .map((b) => ({ top: a.top * b.bottom, bottom: a.bottom * b.top, slack: 0n })),
    );
  };

  const readings = (text) => {
    if ([...text].length > 100) throw new RangeError("a number can have at most 100 characters");
    const spaced = text.replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2");
    const tidy = spaced.normalize("NFKC").trim().toLowerCase().replace(/[−–]/g, "-");
    const bare = tidy.replaceAll("⁄", "/").replace(/^[-+]\s*/, "");
    const size = bare.replace(/\s*(%|per ?cent)$/, "");
    const found = unsigned(size);
    if (!found.length) {
      const advice = "write it like 1,287, 0.25, 1/4 or 25%";
      throw new RangeError(`“${text.trim()}” is not a number: ${advice}`);
    }
    return found.map(({ top, bottom, slack }) => ({
      top: tidy.startsWith("-") ? -top : top,
      bottom: size === bare ? bottom : 100n * bottom,
      slack,
    }));
  };

  /** Whether the typed text means `value`, which is written like "286" or "11/230". */
  bm.means = (typed, value) => {
    const [over, under = 1n] = value.split("/").map(BigInt);
    return readings(typed).some(({ top, bottom, slack }) => {
      const gap = top * under - over * bottom;
      return (gap < 0n ? -gap : gap) <= (under > 1n ? slack * under : 0n);
    });
  };
}
