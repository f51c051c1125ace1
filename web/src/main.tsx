import "@fontsource/atkinson-hyperlegible-next/latin-400.css";
import "@fontsource/atkinson-hyperlegible-next/latin-700.css";
import "./styles/base.css";
import "./styles/dialog.css";
import "./home/home.css";
import "./styles/table.css";
import "./styles/seat.css";
import "./styles/middle.css";
import "./styles/rack.css";
import "./styles/result.css";
import "./styles/screens.css";
import "./styles/friends.css";
import { render } from "preact";
import { watchInput } from "./app/input";
import { lazy, type Route, Router } from "./app/router";
import { applySettings } from "./app/settings";
import { JoinPage, MovePage } from "./friends/JoinPage";
import { Home } from "./home/Home";
import { unlockAudio } from "./play/sound";
import { TablePage } from "./play/TablePage";
import { TileSprite } from "./tiles";

const history = () => import("./history");
const house = () => import("./house");
const lessons = () => import("./lessons");
const rulebook = () => import("./rulebook");
const sheet = () => import("./sheet");

// Any other page should come through `lazy`, to keep the first load small.
const routes: Route[] = [
  { path: "/", page: Home },
  { path: "/table/:id", page: TablePage },
  { path: "/join", page: JoinPage },
  { path: "/move", page: MovePage },
  { path: "/scorer", page: lazy(async () => (await import("./scorer/ScorerPage")).ScorerPage) },
  { path: "/finder", page: lazy(async () => (await import("./finder/FinderPage")).FinderPage) },
  { path: "/learn/:game", page: lazy(async () => (await lessons()).BeginLesson) },
  { path: "/practise", page: lazy(async () => (await lessons()).BeginPractice) },
  { path: "/rulebook", page: lazy(async () => (await rulebook()).RulebookPage) },
  { path: "/rulebook/card", page: lazy(async () => (await rulebook()).CardPage) },
  { path: "/history", page: lazy(async () => (await history()).HistoryPage) },
  { path: "/history/:id", page: lazy(async () => (await history()).GamePage) },
  { path: "/history/:id/:deal", page: lazy(async () => (await history()).ReplayPage) },
  { path: "/rules", page: lazy(async () => (await house()).ListPage) },
  { path: "/rules/:id", page: lazy(async () => (await house()).RulesPage) },
  { path: "/rules/:id/edit", page: lazy(async () => (await house()).EditorPage) },
  { path: "/sheets", page: lazy(async () => (await sheet()).SheetsPage) },
  { path: "/sheets/:id", page: lazy(async () => (await sheet()).WatchPage) },
  { path: "/sheets/:id/edit", page: lazy(async () => (await sheet()).EditPage) },
];

applySettings();
watchInput();
addEventListener("click", unlockAudio, true);
render(
  <>
    <TileSprite />
    <Router routes={routes} />
  </>,
  document.getElementById("app") as HTMLElement,
);
