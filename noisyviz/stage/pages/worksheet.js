// Lays out printable sheets: a tree with questions, or a table of answers.

import { html } from "../web/dom.js";
import { createTree } from "../web/tree.js";

const main = document.querySelector("main");
for (const sheet of JSON.parse(document.getElementById("data").textContent)) {
  const section = main.appendChild(
    html("section", { class: "stage" }, html("h1", {}, sheet.title)),
  );
  if (sheet.rows) {
    const [head, ...rows] = sheet.rows.map((cells, row) =>
      html("tr", {}, ...cells.map((text) => html(row ? "td" : "th", {}, text)))
    );
    section.append(html("table", {}, html("thead", {}, head), ...rows));
    continue;
  }
  const tree = createTree(() => {});
  tree.element.inert = true;
  section.append(
    html("p", { class: "name" }, "Name"),
    html("p", {}, sheet.intro),
    tree.element,
    html("ol", {}, ...sheet.questions.map((question) => html("li", {}, question))),
    html("p", { class: "aside" }, `This tree as text: ${sheet.text}`),
  );
  tree.draw(sheet.tree);
}
