"use strict";
// Text from the database goes into the page only as text nodes, never as markup.
const table = JSON.parse(document.getElementById("data").textContent);
const find = (selector) => document.querySelector(selector);
const selects = { gpu: find("#gpu"), pkg: find("#pkg"), platform: find("#platform") };
const evidenceWords = {
  ran: "This set has built it, and its kernels ran.",
  built: "This set has built it.",
  inferred: "This set breaks no known rule. No build of it is on record.",
};

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const badge = (word) => element("span", { className: `badge ${word}` }, word);
const aside = (text) => element("span", { className: "aside" }, text ? ` ${text}` : "");
const setKey = (row) => (row.torch === "none" ? row.cuda : row.torch);
const spelling = (text) => text.toLowerCase().replace(/[\s._-]/g, "");

function say(selector, text) {
  Object.assign(find(selector), { textContent: text, hidden: !text });
}

function fillTable(selector, rows) {
  const names = [...document.querySelectorAll(`${selector} th`)].map((heading) => heading.textContent);
  const line = (cells) =>
    element("tr", {}, ...cells.map((content, column) => {
      const cell = element("td", {}, ...[content].flat().filter(Boolean));
      cell.dataset.name = names[column];
      return cell;
    }));
  find(`${selector} tbody`).replaceChildren(...rows.map(line));
}

function fillChoices() {
  const groups = new Map();
  for (const gpu of table.gpus) {
    if (!groups.has(gpu.group)) groups.set(gpu.group, element("optgroup", { label: gpu.group }));
    groups.get(gpu.group).append(new Option(gpu.name, gpu.id, gpu.id === "rtx4090", gpu.id === "rtx4090"));
  }
  selects.gpu.append(...groups.values());
  selects.pkg.append(...table.packages.map((each) => new Option(each.id, each.id)));
  selects.platform.append(...table.platforms.map((name) => new Option(name, name)));
}

function readAddress() {
  // A "+" in a version stays one, as people type it.
  const asked = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const unknown = [];
  for (const [name, select] of Object.entries(selects)) {
    const options = [...select.options];
    const wanted = asked.get(name);
    const option = wanted && options.find((each) => spelling(each.value) === spelling(wanted));
    (option || options.find((each) => each.defaultSelected) || options[0]).selected = true;
    if (wanted && !option) unknown.push(wanted);
  }
  show(asked.get("set"), unknown);
}

function writeAddress(set) {
  const choice = Object.entries(selects).map(([name, select]) => [name, select.value]);
  const pairs = set ? [...choice, ["set", set]] : choice;
  location.hash = pairs.map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%2B", "+")}`).join("&");
}

function show(set, unknown) {
  const gpu = table.gpus.find((each) => each.id === selects.gpu.value);
  const pkg = table.packages[selects.pkg.selectedIndex];
  const cell = table.cells[gpu.cells[selects.platform.value]][selects.pkg.selectedIndex];
  const rows = cell.rows.map((position) => table.rows[position]);
  const picked = rows.find((row) => setKey(row) === set);
  if (set && !picked) unknown.push(set);
  document.title = `${pkg.id} on ${gpu.name}: which torch and CUDA work?`;
  say("#unknown", unknown.length ? `This page has no answer for ${unknown.join(" or ")}, so it shows another choice.` : "");
  say("#refusal", cell.refusal);
  find("#answer").hidden = !rows.length;
  if (rows.length) showSets(gpu, pkg, rows, picked || rows[0]);
  showPackage(pkg);
}

function showSets(gpu, pkg, rows, picked) {
  const torch = picked.torch === "none" ? "no torch" : `torch ${picked.torch}`;
  const versions = `${torch}, CUDA ${picked.cuda}, ${picked.compiler} and Python ${picked.python}.`;
  find("#summary").replaceChildren(element("strong", {}, `${pkg.id} on ${gpu.name}: `), `${versions} ${evidenceWords[picked.evidence]}`);
  // A line breaks between flags, and not inside one.
  const parts = ["cudaenv create", gpu.flags, pkg.flags, ...picked.flags.split(/ (?=--)/)].filter(Boolean);
  find("#command").replaceChildren(...parts.flatMap((part) => [" ", element("span", {}, part)]).slice(1));
  find("#copy").textContent = "Copy";
  const notes = new Set([pkg.note, ...picked.notes].filter(Boolean));
  find("#notes").replaceChildren(...[...notes].map((note) => element("li", {}, note)));
  say("#count", rows.length === 1 ? "One set fits" : `${rows.length} sets fit`);

  const hadFocus = document.activeElement.name === "set";
  fillTable("#sets", rows.map((row) => {
    const radio = element("input", { type: "radio", name: "set", value: setKey(row), checked: row === picked });
    const evidence = [badge(row.evidence), aside(row.detail)];
    return [element("label", {}, radio, ` ${row.torch}`), row.cuda, row.compiler, row.python, row.version, row.driver, evidence];
  }));
  if (hadFocus) find("#sets :checked").focus({ preventScroll: true });
}

function showPackage(pkg) {
  find("#facts").hidden = !pkg.facts.length;
  find("#facts ul").replaceChildren(...pkg.facts.map((fact) =>
    element("li", {}, `${fact.reason}.${fact.remedy ? " cudaenv works around this." : ""}`, aside(`(${fact.confidence}: ${fact.source})`))));
  find("#records").hidden = !pkg.records.length;
  fillTable("#records", pkg.records.map((record) => {
    const forced = record.forced && `Forced past ${record.forced.join(", ")}.`;
    const result = [badge(record.result), aside([record.ran_on, forced, record.error].filter(Boolean).join(" "))];
    return [record.version, record.torch || "none", record.cuda, record.archs.join(", "), record.platform, record.date, result];
  }));
}

async function copyCommand() {
  // Browsers refuse the clipboard to some pages. The selection then leaves one keystroke to do.
  getSelection().selectAllChildren(find("#command"));
  try {
    await navigator.clipboard.writeText(find("#command").textContent);
    find("#copy").textContent = "Copied";
  } catch {
    find("#copy").textContent = "Press Ctrl+C";
  }
}

fillChoices();
readAddress();
addEventListener("hashchange", readAddress);
for (const select of Object.values(selects)) select.addEventListener("change", () => writeAddress());
find("#sets tbody").addEventListener("click", (event) => writeAddress(event.target.closest("tr").querySelector("input").value));
find("#copy").addEventListener("click", copyCommand);
