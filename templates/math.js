// Sets the report's math. A formula that KaTeX cannot read stays on the page, in red.

/** @type {{render(latex: string, into: Element, options: object): void}} */
const katex = Reflect.get(window, "katex");

for (const element of document.querySelectorAll(".math")) {
    const displayMode = element.classList.contains("wide");
    katex.render(element.textContent ?? "", element, {displayMode, throwOnError: false, strict: false});
}

export {};
