// Small made-up tables for the tests.

const pile = (name, details) => ({ name, label: name, shown: 0, batch: 1, tap: "", ...details });
const slot = (x, y, fan = null, room = 0) => ({ x, y, fan, room, mirrors: !fan });

/** A stock and two foundations above three columns; on a short screen, beside them. */
export const COLUMNS = {
  piles: [
    pile("s", { tap: "draw" }),
    pile("f1", { role: "foundation" }),
    pile("f2", { role: "foundation" }),
    ...["t1", "t2", "t3"].map((name) => pile(name)),
  ],
  layouts: [
    {
      width: 3.2,
      height: 5,
      stretch: [1, 1],
      cardHeight: 1.4,
      slots: {
        s: slot(0, 0),
        f1: slot(1.1, 0),
        f2: slot(2.2, 0),
        t1: slot(0, 1.6, "down"),
        t2: slot(1.1, 1.6, "down"),
        t3: slot(2.2, 1.6, "down"),
      },
    },
    {
      width: 3.2,
      height: 6.5,
      stretch: [1, 1],
      cardHeight: 1.4,
      byThumb: true,
      slots: {
        s: { ...slot(2.2, 5.1), atFoot: true },
        f1: slot(1.1, 0),
        f2: slot(2.2, 0),
        t1: slot(0, 1.6, "down", -1.5),
        t2: slot(1.1, 1.6, "down", -1.5),
        t3: slot(2.2, 1.6, "down", -1.5),
      },
    },
    {
      width: 5.4,
      height: 3,
      stretch: [1, 1],
      cardHeight: 1.4,
      slots: {
        s: slot(0, 0),
        f1: slot(4.4, 0),
        f2: slot(4.4, 1.5),
        t1: slot(1.1, 0, "down"),
        t2: slot(2.2, 0, "down"),
        t3: slot(3.3, 0, "down"),
      },
    },
  ],
};

/** One row that fans to the right. */
export const ROW = {
  piles: [pile("r")],
  layouts: [
    {
      width: 5,
      height: 2,
      stretch: [1, 1],
      cardHeight: 1.4,
      slots: { r: { ...slot(0, 0, "right", 5), centred: true } },
    },
  ],
};

export const cards = (down, up, firstId = 0) =>
  Array.from({ length: down + up }, (_, n) => ({
    id: firstId + n,
    ...(n >= down && { face: "5H" }),
  }));
