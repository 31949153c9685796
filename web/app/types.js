// The shapes that the engine sends. docs/architecture.md describes the protocol.

/**
 * @typedef {object} Card
 * @property {number} id
 * @property {string} [face] absent while it lies face down
 * @property {Record<string, string>} [drops] if it can be lifted: each target's move, best first
 *
 * @typedef {object} Pile
 * @property {string} name
 * @property {Card[]} cards
 * @property {{move: string, piles: Record<string, number[]>}} [tap] with the piles it would leave
 *
 * @typedef {{move: string, card?: number, target?: string}} Pointer
 * @typedef {"winnable" | "unwinnable" | "unknown"} Verdict
 * @typedef {Record<string, string | boolean>} Settings
 *
 * @typedef {object} Tallies
 * @property {number} played
 * @property {number} won
 * @property {number} unaided
 * @property {number | null} rate
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number | null} bestTime
 * @property {number | null} fewestMoves
 * @property {number | null} averageTime
 * @property {number | null} averageMoves
 *
 * @typedef {object} Result
 * @property {boolean} bySolver
 * @property {boolean} counted
 * @property {boolean} unaided
 * @property {boolean} bestTime
 * @property {boolean} fewestMoves
 * @property {Tallies} tallies
 *
 * @typedef {object} Review
 * @property {number} index
 * @property {number} moves
 * @property {number} lastWinnable
 * @property {number} firstLost
 * @property {number | null} losingMove
 * @property {string} caption
 * @property {Pointer | null} better
 * @property {boolean} canResume
 *
 * @typedef {object} View
 * @property {string} revision
 * @property {string} game
 * @property {string} mode
 * @property {number | null} deal
 * @property {string | null} daily
 * @property {string | null} grade
 * @property {boolean} counts
 * @property {Pile[]} piles
 * @property {string[]} actions those that are legal now
 * @property {number} redeals
 * @property {number} moves
 * @property {number | null} score
 * @property {number} clock
 * @property {boolean} clockRuns
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean | null} canFinish null until the check has finished
 * @property {boolean} atStake
 * @property {boolean | null} stuck null until the check has finished
 * @property {Verdict | "thinking" | null} verdict
 * @property {boolean} newcomer
 * @property {boolean} showing
 * @property {boolean} thinking
 * @property {Result | null} result
 * @property {Review | null} review
 * @property {Settings} settings
 *
 * @typedef {object} Reply
 * @property {View} [view]
 * @property {[string, string | null][]} [writes]
 * @property {number[][]} [order] the cards that each move carried
 * @property {string[]} [said] for a screen reader
 * @property {string} [note]
 * @property {{text: string, verdict: Verdict | null, hint: Pointer | null}} [answer]
 * @property {string[]} [warnings]
 * @property {string} [fault] a bug that thinking ran into
 * @property {string} [error]
 * @property {{text: string, ending: string}} [confirm] for a yes, ask again with its `ending`
 * @property {any} [data]
 *
 * @typedef {{op: string} & Record<string, unknown>} Request
 */

/**
 * @typedef {object} PileInfo
 * @property {string} name
 * @property {string} label
 * @property {string} mark
 * @property {string} badge
 * @property {number} shown
 * @property {string} tap
 * @property {boolean} foundation
 *
 * @typedef {{move: string, label: string, key: string, icon: string}} Action
 * @typedef {{x: number, y: number, fan: "down" | "right" | null, room: number}} Slot
 * @typedef {{width: number, height: number, slots: Record<string, Slot>, stretch: number[]}} Layout
 *
 * @typedef {object} Mode
 * @property {string} name
 * @property {string} game
 * @property {string} variant
 * @property {boolean} hasWinnableDeals
 * @property {PileInfo[]} piles
 * @property {Action[]} actions
 * @property {Layout[]} layouts
 *
 * @typedef {object} Help
 * @property {string} goal
 * @property {string[]} rules
 * @property {string[]} controls
 * @property {string[]} tips
 * @property {[string, string][]} questions
 *
 * @typedef {{name: string, label: string, choices: [string, string][], note: string}} Setting
 *
 * @typedef {object} StaticData
 * @property {number} cardHeight
 * @property {Record<string, string>} cardNames
 * @property {Mode[]} modes
 * @property {Record<string, Help>} help by game
 * @property {{title: string, items: Setting[]}[]} settings
 * @property {Setting} deals
 * @property {Settings} defaults
 * @property {number} largestFile
 * @property {string[]} tableRequests those that mean something only in the game that was showing
 */

export {};
