import "@fontsource/atkinson-hyperlegible-next/latin-400.css";
import "@fontsource/atkinson-hyperlegible-next/latin-700.css";
import "./app/fonts.css";
import "./app/tokens.css";
import "./app/base.css";
import "./app/field.css";
import "./app/text.css";
import "./app/saved.css";
import { options, render } from "preact";
import { ON_DEVICE } from "./app/edition";
import { watchInput } from "./app/input";
import { lazy, Notice } from "./app/Notice";
import { type Route, Router } from "./app/router";
import { applySettings } from "./app/settings";
import { JoinPage, MovePage } from "./friends/JoinPage";
import { Home } from "./home/Home";
import { unlockAudio } from "./play/sound";
import { TablePage } from "./play/TablePage";
import { NoJoining, NoMoving } from "./share/NeedsServer";
import { TileSprite } from "./tiles";

const display = () => import("./events/display/DisplayPage");
const organiser = () => import("./events/organiser");
const history = () => import("./history");
const house = () => import("./house");
const lessons = () => import("./lessons");
const rulebook = () => import("./rulebook");
const setDeals = () => import("./setdeals");
const sheet = () => import("./sheet");

// Any other page should come through `lazy`, to keep the first load small.
const routes: Route[] = [
  { path: "/", page: Home },
  { path: "/table/:id", page: TablePage },
  { path: "/join", page: ON_DEVICE ? NoJoining : JoinPage },
  { path: "/move", page: ON_DEVICE ? NoMoving : MovePage },
  { path: "/scorer", page: lazy(async () => (await import("./scorer/ScorerPage")).ScorerPage) },
  { path: "/finder", page: lazy(async () => (await import("./finder/FinderPage")).FinderPage) },
  { path: "/learn", page: lazy(async () => (await lessons()).LearnPage) },
  { path: "/learn/:lesson", page: lazy(async () => (await lessons()).BeginLesson) },
  { path: "/practise", page: lazy(async () => (await lessons()).BeginPractice) },
  { path: "/drills", page: lazy(async () => (await import("./drills/DrillsPage")).DrillsPage) },
  { path: "/deals", page: lazy(async () => (await setDeals()).DealsPage) },
  { path: "/deal", page: lazy(async () => (await setDeals()).DealPage) },
  { path: "/deal/:table/expert", page: lazy(async () => (await setDeals()).ComparePage) },
  { path: "/rulebook", page: lazy(async () => (await rulebook()).RulebookPage) },
  { path: "/rulebook/card", page: lazy(async () => (await rulebook()).CardPage) },
  {
    path: "/collection",
    page: lazy(async () => (await import("./collection/CollectionPage")).CollectionPage),
  },
  {
    path: "/short-list",
    page: lazy(async () => (await import("./shortlist/ShortListPage")).ShortListPage),
  },
  { path: "/history", page: lazy(async () => (await history()).HistoryPage) },
  { path: "/history/:id", page: lazy(async () => (await history()).GamePage) },
  { path: "/history/:id/:deal", page: lazy(async () => (await history()).ReplayPage) },
  { path: "/events", page: lazy(async () => (await organiser()).EventsPage) },
  { path: "/events/new", page: lazy(async () => (await organiser()).NewEventPage) },
  { path: "/events/:id/edit", page: lazy(async () => (await organiser()).EventPage) },
  { path: "/events/:id", page: lazy(async () => (await display()).DisplayPage) },
  { path: "/events/:id/window", page: lazy(async () => (await display()).SecondWindowPage) },
  {
    path: "/events/:id/print",
    page: lazy(async () => (await import("./events/print/PrintPage")).PrintPage),
  },
  {
    path: "/events/:id/tables/:session/:table",
    page: lazy(async () => (await import("./events/table/TablePage")).TablePage),
  },
  { path: "/rules", page: lazy(async () => (await house()).ListPage) },
  { path: "/rules/:id", page: lazy(async () => (await house()).RulesPage) },
  { path: "/rules/:id/edit", page: lazy(async () => (await house()).EditorPage) },
  {
    path: "/shared/:packed?",
    page: lazy(async () => (await import("./copies/CopyPage")).CopyPage),
  },
  { path: "/sheets", page: lazy(async () => (await sheet()).SheetsPage) },
  { path: "/sheets/:id", page: lazy(async () => (await sheet()).WatchPage) },
  { path: "/sheets/:id/edit", page: lazy(async () => (await sheet()).EditPage) },
];

// Preact would leave effects until after the next frame. A quick key press, message or reload
// could come first, and meet the listeners and stored values of the screen before.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

applySettings();
watchInput();
addEventListener("click", unlockAudio, true);
render(
  <>
    <TileSprite />
    <Router routes={routes} otherwise={<Notice title="There is no such page" />} />
  </>,
  document.getElementById("app") as HTMLElement,
);
