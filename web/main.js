// Makes the parts of the page, and gives each what it needs of the others.
import { data, partStyles } from "built:page";
import { Board } from "./board/board.js";
import { supplyingPuzzles } from "./engine/collections.js";
import { EngineLink, isWatching } from "./engine/link.js";
import { Supervisor } from "./engine/supervisor.js";
import { unsavedSettings } from "./engine/unsaved.js";
import { Clock } from "./lib/clock.js";
import { el } from "./lib/dom.js";
import { applyLook, watchSystemLook } from "./lib/look.js";
import { guardPresses } from "./lib/presses.js";
import { performer } from "./ui/actions.js";
import { linkInAddress, modeInAddress, startFromAddress } from "./ui/address.js";
import { closeOnBack } from "./ui/back-button.js";
import { backupSection } from "./ui/dialogs/backup.js";
import { openChapter } from "./ui/dialogs/chapter.js";
import { openCoach } from "./ui/dialogs/coach.js";
import { openDialogs, watchDialogs } from "./ui/dialogs/dialog.js";
import { exportBackup } from "./ui/dialogs/export.js";
import { openGames } from "./ui/dialogs/games.js";
import { openHelp, openKeys } from "./ui/dialogs/help.js";
import { openHome } from "./ui/dialogs/home.js";
import { openLessons } from "./ui/dialogs/lessons.js";
import { dealAnew, openNewGame } from "./ui/dialogs/new-game.js";
import { openPause } from "./ui/dialogs/pause.js";
import { hasPuzzles, openPuzzles } from "./ui/dialogs/puzzles.js";
import { restart } from "./ui/dialogs/restart.js";
import { openSettings } from "./ui/dialogs/settings.js";
import { openShare } from "./ui/dialogs/share.js";
import { openStatistics } from "./ui/dialogs/statistics.js";
import { openUnfinished } from "./ui/dialogs/unfinished.js";
import { FirstDeal } from "./ui/first-deal.js";
import { Homecoming } from "./ui/homecoming.js";
import { KeyedHint } from "./ui/keyed-hint.js";
import { startLocalising } from "./ui/localising.js";
import { Notices } from "./ui/notices.js";
import { Presenter } from "./ui/presenter.js";
import { PuzzlePanel } from "./ui/puzzle-panel.js";
import { ReviewPanel } from "./ui/review-panel.js";
import { safariWarning } from "./ui/safari-notice.js";
import { listenForShortcuts, shortcutList } from "./ui/shortcuts.js";
import { ShowPanel } from "./ui/show-panel.js";
import { goOnFrom } from "./ui/sitting.js";
import { Startup } from "./ui/startup.js";
import { TableState } from "./ui/state.js";
import { StatusLine } from "./ui/status-line.js";
import { StuckNotice } from "./ui/stuck-notice.js";
import { Toolbar } from "./ui/toolbar.js";
import { TopBar } from "./ui/top-bar.js";
import { Wins } from "./ui/wins.js";

function addPartStyles() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(partStyles);
  document.adoptedStyleSheets = [sheet];
}

async function main() {
  addPartStyles();
  const canShow = startLocalising(() => {
    presenter.render();
    board.scene.repaint();
  });

  guardPresses();
  const state = new TableState(modeInAddress);
  const engine = new Supervisor();
  const clock = new Clock((ms) => {
    topBar.showTime(ms);
    if (!document.hidden) link.noteClock();
  });
  /** @type {EngineLink} */
  const link = new EngineLink(engine, clock, {
    view: (view, reply) => {
      presenter.receive(view, reply);
      if (!reply.view) return startup.followCards();
      startup.noteEngineUp();
      followLayers();
      homecoming.arrive();
      wins.present(view, reply);
      warnOfStorage(view);
    },
    refusal: (gesture, error) => presenter.refuse(gesture, error),
    failure: (error) => warn(error),
    delay: (remark) => say(remark),
    leave: () => {
      firstDeal.abandon();
      presenter.clearTable();
      startup.followCards();
    },
    saving: (isSaved) => {
      notices.showSaving(isSaved, () => exportBackup(ask, say));
      startup.noteSaving(isSaved);
    },
    superseded: () => notices.showSuperseded(),
  });
  const { play, objectionTo } = link;
  const firstDeal = new FirstDeal(link, linkInAddress());
  const ask = supplyingPuzzles(firstDeal.following(link.ask));

  const board = new Board(state.mode, applyLook(state.settings, state.mode), play);
  const notices = new Notices(() => board.focus());
  /** @type {StatusLine} */
  const status = new StatusLine({
    ask,
    openShare: () => openShare(state.mode, { ask, say }),
    learn: () => learn(state.mode.game),
    teach: (principle) => teach(state.mode.game, principle),
    choose: (name, value) => choose(name, value),
    relay: (text) => {
      review.showRemark(text);
      puzzle.showRemark(text);
      stuck.showRemark(text);
    },
  });
  const { say } = status;
  const { warn } = notices;
  /** @type {(name: string, value: string | boolean) => unknown} */
  const choose = (name, value) => presenter.assume(name, value, ask("choose", { name, value }));
  /** @param {string} game */
  const learn = (game) => {
    choose(`lessonsTaken.${game}`, true);
    const toStrategy = () => teach(game, data.help[game].principles[0].id);
    openLessons(game, state.settings, ask, hasPuzzles(game) ? toStrategy : undefined);
  };
  /** @type {(game: string, principle: string) => void} */
  const teach = (game, principle) => openChapter(game, principle, state.settings, ask);
  const practise = (game = state.mode.game) => openPuzzles(game, { ask, teach });
  const goOn = () => goOnFrom(state.view?.sitting, { ask, teach, practise });
  const perform = performer(state, { ask, play, say });
  /** @type {Presenter["preview"]} */
  const preview = (action) => presenter.preview(action);
  const restartDeal = () => restart(Boolean(state.view?.canUndo), ask);
  const places = {
    openPuzzles: () => practise(),
    openStatistics: () => openStatistics(state, { ask, warn, teach }),
    openUnfinished: () => openUnfinished(state, { ask, warn }),
  };
  const goHome = (atCalendar = false) => openHome(state, { ask, warn, ...places }, atCalendar);
  const topBar = new TopBar({
    openGames: () => openGames(state, { ask, learn, openUnfinished: places.openUnfinished }),
    openPause,
    openHome: () => goHome(),
    openStatistics: places.openStatistics,
    openHelp: () => openHelp(state, { keysOf: shortcutList, learn }),
    openSettings: () =>
      openSettings(state, board.scene.geometry.cardWidth, choose, backupSection({ ask, say })),
  });
  const toolbar = new Toolbar({
    ask,
    perform,
    preview,
    restart: restartDeal,
    openCoach: () => openCoach(ask, state),
    openNewGame: () => openNewGame(state, ask),
  });
  const stuck = new StuckNotice({
    ask,
    restart: restartDeal,
    returnFocus: () => board.focus(),
    giveUp: () => dealAnew(ask),
  });
  const review = new ReviewPanel({ ask, perform, teach, goOn });
  const pace = () => board.scene.look.pace;
  const focusTable = () => board.focus();
  const puzzle = new PuzzlePanel({ ask, perform, preview, teach, goOn, focusTable, pace });
  const showMe = new ShowPanel(ask, pace);
  const keyedHint = new KeyedHint(state, { ask, focusTable });

  const parts = [topBar, toolbar, status, review, puzzle, showMe, stuck, keyedHint];
  const presenter = new Presenter(state, { board, clock, status, parts, warn, objectionTo });
  const wins = new Wins({ ask, say, celebrate: () => board.celebrate() });
  const homecoming = new Homecoming({ view: () => state.view, wins, openHome: goHome });
  const startup = new Startup({
    engine,
    notices,
    status,
    hasCards: () => Boolean(state.view),
    settle: () => link.settle(),
  });

  const warnOfStorage = safariWarning({
    ask,
    say,
    notices,
    exportBackup: () => exportBackup(ask, say),
  });
  const followLayers = closeOnBack(() => [
    ...(isWatching(state.view) ? [() => ask("resume")] : []),
    ...openDialogs().map((dialog) => () => dialog.close()),
  ]);

  function listen() {
    listenForShortcuts(state, board, {
      ask,
      perform,
      say,
      hint: keyedHint,
      newGame: () => (state.view?.atStake ? openNewGame(state, ask) : dealAnew(ask)),
      openCoach: () => openCoach(ask, state),
      nextPuzzle: goOn,
      openKeys: () => openKeys(shortcutList(state.mode)),
      pause: () => (state.view?.showing ? showMe.togglePause() : openPause()),
    });
    watchSystemLook(() => presenter.render());
    watchDialogs(() => {
      presenter.followCover();
      notices.followDialogs();
      followLayers();
    });
    addEventListener("storage", () => link.catchUp());
    addEventListener("pageshow", () => link.setVisible(!document.hidden));
    addEventListener("pagehide", () => link.setVisible(false));
    document.addEventListener("visibilitychange", () => {
      presenter.followCover();
      link.setVisible(!document.hidden);
      // iOS may hand a canvas back blank.
      if (!document.hidden) board.scene.repaint();
    });
  }

  async function showPage() {
    const playback = el(
      "div",
      { class: "playback" },
      review.element,
      puzzle.element,
      showMe.element,
    );
    const table = el("main", {}, board.element, wins.element, notices.element);
    const footer = el("footer", {}, stuck.element, status.element, toolbar.element, playback);
    document.body.append(el("div", { class: "app" }, topBar.element, table, footer));
    // If the note of the last view is damaged, the engine will bring the real thing.
    if (!presenter.resume(link.shown, !linkInAddress())) link.view = null;
    const refuse = notices.refuseLink;
    startFromAddress({ ask, refuse, openCalendar: () => goHome(true) });
    for (const [name, value] of Object.entries(unsavedSettings.read())) choose(name, value);
    listen();
    homecoming.arrive();
    await firstDeal.show();
    await board.scene.addCourtFigures().catch(console.warn);
    await document.fonts.ready;
  }

  await startup.run(canShow, showPage);
}

main();
