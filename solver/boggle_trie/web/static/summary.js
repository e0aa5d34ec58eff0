// The totals of a solution, and its chart of words by length.

import { byId, counted, element, grouped, plural } from "./dom.js";

const ROOMY_BARS = 12;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export function showSummary({ count, score, lengths, words }) {
  const total = (number, noun) => element("span", {}, element("b", {}, grouped(number)), ` ${plural(number, noun)}`);
  byId("totals").replaceChildren(total(count, "word"), " ", total(score, "point"));
  byId("best").textContent = words.length ? `Best: ${words[0].word}, for ${counted(words[0].points, "point")}` : "";
  showChart([...lengths].reverse());
}

/** Draw one bar for each length, from the shortest to the longest. */
function showChart(lengths) {
  const chart = byId("chart");
  const counts = new Map(lengths.map(({ length, count }) => [length, count]));
  const tallest = Math.max(...counts.values());
  chart.replaceChildren();
  for (let length = lengths[0]?.length; length <= lengths.at(-1)?.length; length++) {
    const count = counts.get(length) ?? 0;
    const bar = element("i", {});
    bar.style.setProperty("--share", count / tallest);
    const parts = [element("span", {}, compact.format(count)), bar, element("b", {}, length)];
    chart.append(element("div", { title: `${counted(count, "word")} of ${counted(length, "letter")}` }, ...parts));
  }
  chart.hidden = !lengths.length;
  chart.classList.toggle("crowded", chart.children.length > ROOMY_BARS);
  chart.setAttribute("aria-label", `Chart: ${[...chart.children].map(({ title }) => title).join(", ")}`);
}
