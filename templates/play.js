// Playable figures. Each holds the solved graph of a game; this only follows its edges.

/**
 * @typedef {{row: number, column: number, owner: string, label: string}} Square
 * @typedef {{rows: number, columns: number, squares?: Square[]}} Board
 * @typedef {{state: number, chance: string, weight: number}} Outcome
 * @typedef {{label: ?string, note: ?string, best: boolean, taken: boolean, to: Outcome[]}} Move
 * @typedef {{text: string, note: ?string, start: boolean, turn: string, ending: ?string,
 *            moves: Move[], boards?: Board[]}} State
 * @typedef {{state: State, how: string, byReader: boolean}} Step
 */

const MOST_REPLIES = 50, MOST_SQUARES = 400, LINES_OF_LOG = 8;

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/** @type {(action: () => void, ...children: (Node | string)[]) => HTMLElement} */
function button(action, ...children) {
    const made = element("button", "", ...children);
    made.addEventListener("click", action);
    return made;
}

/** @type {(board: Board) => HTMLElement} */
function drawBoard(board) {
    const cells = Array.from({length: board.rows * board.columns}, () => element("span", ""));
    for (const square of board.squares ?? [])
        cells[square.row * board.columns + square.column] = element("span", square.owner, square.label);
    const grid = element("span", "board", ...cells);
    grid.style.gridTemplateColumns = `repeat(${board.columns}, auto)`;
    grid.setAttribute("aria-hidden", "true");
    return grid;
}

/** @type {(state: State) => HTMLElement} */
function drawPosition(state) {
    const boards = state.boards ?? [];
    const squares = boards.reduce((sum, board) => sum + board.rows * board.columns, 0);
    const drawn = squares <= MOST_SQUARES ? boards.map(drawBoard) : [];
    return element("span", "position", ...drawn, element("code", "", state.text));
}

/** @type {(outcomes: Outcome[]) => Outcome} */
function sample(outcomes) {
    let left = Math.random();
    return outcomes.find(outcome => (left -= outcome.weight) < 0) ?? outcomes[outcomes.length - 1];
}

class Game {
    /** @param {Element} frame @param {State[]} states */
    constructor(frame, states) {
        this.states = states;
        /** @type {Step[]} */
        this.steps = [];
        const movers = new Set(states.filter(state => state.moves.length).map(state => state.turn));
        const starts = states.filter(state => state.start);
        const controls = element("div", "controls", element("b", "", "Play it"));
        const sides = ["Left", "Right"].filter(side => starts.length > 1 || movers.has(side));
        this.side = this.menu(controls, "You are ", sides);
        this.first = this.menu(controls, "First to move ", starts.map(state => state.turn));
        this.undo = button(() => this.takeBack(), "Undo");
        controls.append(this.undo, button(() => this.restart(), "Restart"));
        this.now = element("p", "now");
        this.status = element("p", "status");
        this.status.setAttribute("role", "status");
        this.status.tabIndex = -1;
        this.moves = element("div", "moves");
        this.log = element("div", "log");
        const help = `Choose a move, or press its number. This page holds ${states.length} solved positions.`;
        frame.append(controls, this.now, this.status, this.moves, this.log, element("p", "help", help));
        frame.addEventListener("keydown", event => this.press(/** @type {KeyboardEvent} */ (event)));
        this.restart();
    }

    /** @type {(controls: HTMLElement, label: string, choices: string[]) => HTMLSelectElement} */
    menu(controls, label, choices) {
        const select = document.createElement("select");
        select.append(...choices.map(choice => new Option(choice)));
        select.addEventListener("change", () => this.restart());
        if (choices.length > 1)
            controls.append(element("label", "", label, select));
        return select;
    }

    /** @returns {State} */
    get state() {
        return this.steps[this.steps.length - 1].state;
    }

    /** @returns {boolean} */
    get isOpponents() {
        return !this.state.ending && this.state.turn !== "chance" && this.state.turn !== this.side.value;
    }

    /** @returns {void} */
    restart() {
        this.steps = [{state: this.states[this.first.selectedIndex], how: "", byReader: false}];
        this.reply();
    }

    /** @type {(move: Move, byReader: boolean) => void} */
    take(move, byReader) {
        const outcome = sample(move.to), state = this.states[outcome.state], turn = this.state.turn;
        const choice = turn === "chance" ? "Chance moves" : move.label ? `${turn} plays ${move.label}` : `${turn} moves`;
        const how = move.to.length > 1 ? `${choice}: ${state.text}, with chance ${outcome.chance}.` : `${choice}: ${state.text}`;
        this.steps.push({state, how, byReader});
    }

    /** @returns {Move} */
    get bestMove() {
        return this.state.moves.find(move => move.taken) ?? this.state.moves[0];
    }

    /**
     * An opponent may have the move for ever, so it stops now and then.
     * @returns {void}
     */
    reply() {
        for (let count = 0; count < MOST_REPLIES && this.isOpponents; count++)
            this.take(this.bestMove, false);
        this.show();
    }

    /** @type {(move: Move) => void} */
    play(move) {
        this.take(move, true);
        this.reply();
        this.focus();
    }

    /** @returns {void} */
    takeBack() {
        while (this.steps.some(step => step.byReader) && !this.steps.pop()?.byReader)
            continue;
        this.show();
        this.focus();
    }

    /** @returns {void} */
    focus() {
        (this.moves.querySelector("button") ?? this.status).focus({preventScroll: true});
    }

    /** @type {(event: KeyboardEvent) => void} */
    press(event) {
        if (/^[1-9]$/.test(event.key) && !event.ctrlKey && !event.altKey && !event.metaKey)
            this.moves.querySelectorAll("button")[Number(event.key) - 1]?.click();
    }

    /** @type {(move: Move, index: number) => HTMLElement} */
    moveButton(move, index) {
        const parts = [element("kbd", "", String(index + 1))];
        if (this.state.turn === "chance" || this.isOpponents)
            return button(() => this.play(move), ...parts, this.isOpponents ? "Go on" : "Let chance move");
        if (move.label)
            parts.push(element("b", "", move.label));
        if (move.to.length === 1)
            parts.push(drawPosition(this.states[move.to[0].state]));
        parts.push(element("span", "note", move.note ?? ""), element("b", "holds", move.best ? "best" : ""));
        return button(() => this.play(move), ...parts);
    }

    /** @returns {void} */
    show() {
        const state = this.state, moves = this.isOpponents ? [this.bestMove] : state.moves;
        const turn = state.turn === "chance" ? "Chance is to move." : `${state.turn} is to move.`;
        this.now.replaceChildren(drawPosition(state));
        this.status.textContent = state.ending ?? `${turn}${state.note ? ` Here: ${state.note}.` : ""}`;
        this.moves.replaceChildren(...moves.map((move, index) => this.moveButton(move, index)));
        this.log.replaceChildren(...this.steps.slice(1).slice(-LINES_OF_LOG).map(step => element("div", "", step.how)));
        this.undo.toggleAttribute("disabled", !this.steps.some(step => step.byReader));
    }
}

for (const frame of document.querySelectorAll(".play"))
    new Game(frame, JSON.parse(frame.firstElementChild?.textContent ?? "[]"));

export {};
