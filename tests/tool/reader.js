// Added to the end of a report by the tests. It looks the page over, and plays each game on it.

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/**
 * Takes best moves, by key and by mouse in turn.
 * @type {(frame: HTMLElement) => object}
 */
function play(frame) {
    const status = () => all(".status", frame)[0].textContent;
    const opening = status(), offered = all(".moves button", frame).map(move => move.textContent);
    for (let count = 0, moves; (moves = all(".moves button", frame)).length && count < 500; count++) {
        const best = Math.max(0, moves.findIndex(move => move.textContent?.endsWith("best")));
        if (count % 2)
            moves[best].click();
        else
            moves[0].dispatchEvent(new KeyboardEvent("keydown", {key: String(best + 1), bubbles: true}));
    }
    const ending = status();
    for (const undo = all(".controls button", frame)[0]; !undo.hasAttribute("disabled");)
        undo.click();
    return {opening, offered, ending, undone: status()};
}

// A headless window cannot be as narrow as a phone, but the page can.
const PHONE = 360;
document.body.style.width = `${PHONE}px`;
document.body.style.margin = "0";
document.body.style.boxSizing = "border-box";

const text = document.body.innerText, ids = all("[id]").map(element => element.id);
const faults = [
    ...all(".math").filter(math => !math.querySelector(".katex-html") || math.querySelector(".katex-error, [style*='#cc0000']"))
        .map(math => `not set: ${math.textContent}`),
    ...all("[src], link[href]").map(element => element.getAttribute("src") ?? element.getAttribute("href") ?? "")
        .concat(performance.getEntriesByType("resource").map(entry => entry.name))
        .filter(address => !address.startsWith("data:")).map(address => `needs ${address}`),
    ...all("a[href^='#']").map(link => decodeURIComponent(link.getAttribute("href") ?? "").slice(1))
        .filter(id => !ids.includes(id)).map(id => `leads nowhere: ${id}`),
    ...ids.filter((id, index) => ids.indexOf(id) < index).map(id => `twice: ${id}`),
    ...all("img.drawn").filter(image => !image.getAttribute("alt")).map(() => "a figure has no words"),
    ...(document.body.scrollWidth > PHONE ? [`${document.body.scrollWidth} pixels wide`] : []),
];
const found = document.createElement("output");
found.textContent = encodeURIComponent(JSON.stringify({faults, text: text.replace(/\s+/g, " "), games: all(".play").map(play)}));
document.body.append(found);

export {};
