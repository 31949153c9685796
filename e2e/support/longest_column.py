"""Gives a fresh Klondike deal a last column of six hidden cards and a run from King to 2.

The engine's reply is rewritten, since no short game reaches such a column.
"""

LONGEST_COLUMN = """{
    const read = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
    Object.defineProperty(MessageEvent.prototype, "data", { get() {
        const data = read.call(this);
        const piles = data.reply?.view?.piles;
        if (piles?.at(-1).cards.length === 7) {
            const run = piles[0].cards.splice(0, 12).map(({ id }, n) =>
                ({ id, face: "KQJT98765432"[n] + "SH"[n % 2], drops: {} }));
            piles.at(-1).cards.splice(6, 1, ...run);
        }
        return data;
    } });
}"""
