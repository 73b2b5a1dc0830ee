// What the scene player is given, and what it gives back. `core/scene.py` explains the scene.

/**
 * @typedef {object} Host What the page does for the player. A rejection's `message` is shown.
 * @property {string} gameId Keys what this browser has been taught.
 * @property {string} rulesUrl
 * @property {Slide[]} intro
 * @property {(step: number, actions: string[]) => Promise<unknown>} send
 * @property {(step: number, practice: boolean) => Promise<unknown>} undo
 * @property {(step: number) => Promise<Hint>} hint
 * @property {() => unknown} [rematch] Left out where it is not on offer, as is `replay`.
 * @property {() => unknown} [replay]
 * @property {() => Node | undefined} [endingNote] Shown under the results.
 */

/**
 * @typedef {object} Player
 * @property {(update: Update) => void} show May be called twice for a step, as presence changes.
 * @property {() => void} clear Takes all that was shown out of the page, but for the slots.
 * @property {HTMLElement} lead The start of the top bar, for the page's way home.
 * @property {HTMLElement} slot The end of the top bar, with room for two `.icon-button`s.
 * @property {HTMLElement} footer Takes the place of the main buttons while it has children.
 */

/**
 * @typedef {object} Update
 * @property {number} step
 * @property {number | null} seat The viewer, or null for a spectator.
 * @property {number | null} player Who acts, or null once the game is over.
 * @property {Seat[]} seats
 * @property {Scene} scene
 * @property {LogEntry[]} log Oldest first: the whole log, or its tail (see `log_from`).
 * @property {number} [log_from] If given, earlier updates' entries with a lower index are kept.
 * @property {boolean} can_undo
 * @property {boolean} [can_rewind] Undo may go back over the bots' replies, as `practice`.
 * @property {boolean} [practice]
 * @property {boolean} can_hint
 * @property {Outcome | null} outcome
 * @property {boolean} [replaying] No alerts, lessons, introduction, end screen or pauses.
 * @property {boolean} [jumped] It does not follow from the last, so nothing moves or is told.
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} [bot] Its level.
 * @property {boolean} [person] With `bot`, a bot is standing in.
 * @property {boolean} [resigned]
 * @property {boolean} [online]
 */

/** @typedef {{title: string, text: string, figure: string}} Slide `figure` is a URL. */
/** @typedef {{actions: string[], reason: string}} Hint */
/** @typedef {{winners: number[], scores: number[], reason: string}} Outcome */

/**
 * @typedef {object} LogEntry
 * @property {number} index Its place in the history. One action's entries share it.
 * @property {number} actor The seat whose move caused it, or -1 for chance.
 * @property {number} seat Whom it happened to, or -1 for nobody.
 * @property {string} kind
 * @property {string} text
 * @property {string} [notice] Stays on the screen until it is read.
 * @property {string} [card] What scored, in the reader's language.
 * @property {{card?: string, place?: string, points?: number, source?: string, dice?: number[]}} facts
 */

/**
 * @typedef {object} Scene
 * @property {string} prompt
 * @property {Panel[]} panels
 * @property {Standing[]} standings
 * @property {string} progress
 * @property {number} fraction
 * @property {Move[]} [moves]
 * @property {Blocked[]} [blocked]
 * @property {Record<string, Note>} [notes]
 * @property {Record<string, string>} [steps]
 * @property {Lesson[]} [lessons]
 * @property {string} [verdict]
 * @property {string[]} [focus]
 * @property {Danger[]} [dangers]
 * @property {string[]} [forced]
 */

/**
 * @typedef {object} Panel
 * @property {string} key
 * @property {string} title
 * @property {"board" | "side" | "hand"} place
 * @property {string} markup
 * @property {string} [tabs]
 * @property {number} [seat]
 */

/**
 * @typedef {object} Move
 * @property {string[]} actions
 * @property {string} label
 * @property {string[]} [path]
 * @property {string} [preview]
 * @property {string} [ghost]
 * @property {string[]} [marks]
 * @property {string} [badge]
 * @property {Composer} [composer]
 * @property {string[]} [gains]
 * @property {string[]} [losses]
 * @property {string[]} [harms]
 * @property {boolean} [gives_up]
 * @property {string} [warning]
 * @property {string} [run]
 * @property {"turn" | "maybe turn" | "game" | "maybe game"} [ends]
 * @property {boolean} [final]
 */

/**
 * @typedef {object} Composer `core/composer.py` explains it.
 * @property {string} title
 * @property {{title: string, groups: DialGroup[], seat?: number}[]} pages
 * @property {string} send_label
 * @property {string[]} closing
 * @property {{actions: string[], most: number, reason: string}[]} [limits]
 * @property {{actions: string[], reason: string}[]} [unsendable]
 * @property {boolean} [marks_changes]
 */

/** @typedef {{title: string, dials: Dial[], remark?: string}} DialGroup */

/**
 * @typedef {object} Dial
 * @property {string} action
 * @property {string} label
 * @property {string} icon
 * @property {number} most
 * @property {number} [start]
 * @property {number} [least]
 * @property {number} [was]
 */

/**
 * @typedef {object} Standing
 * @property {number} score
 * @property {{name: string, icon: string, count: number}[]} [goods]
 * @property {string[]} [tags]
 * @property {[string, number][]} [points]
 * @property {string} fill The seat's colour.
 * @property {string} ink What shows on that colour.
 * @property {string} mark The seat's shape: path data within a radius of 10.
 */

/** @typedef {{path: string[], reason: string}} Blocked */
/** @typedef {{title: string, text: string, marks?: string[][]}} Note */
/** @typedef {{key: string, title: string, text: string, about?: string[]}} Lesson */
/** @typedef {{keys: string[], text: string, harms?: string[]}} Danger */

export {};
