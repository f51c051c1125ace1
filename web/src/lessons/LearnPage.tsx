import { usePage } from "../app/hooks";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { GAMES, presentation } from "../games";
import { Shortcuts } from "../home/Shortcuts";
import { client } from "../operations.gen";
import { Course } from "./Course";
import { MORE_WAYS } from "./moreWays";
import "./learn.css";

/** The course, and the other ways to learn. */
export function LearnPage() {
  usePage("Learn");
  const [lessons, problem, retry] = useLoaded(() => client.showCourse());
  return (
    <main class="learn">
      <header>
        <h1>Learn</h1>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      <Problem text={problem} retry={retry} />
      {!lessons && !problem && <p role="status">Fetching the lessons…</p>}
      {lessons && (
        <>
          <p>Each lesson is a few minutes of play. Stop whenever you like: your place is kept.</p>
          {GAMES.map((game) => (
            <Course
              key={game}
              title={presentation(game).course}
              lessons={lessons.filter((lesson) => lesson.game === game)}
            />
          ))}
        </>
      )}
      {/* With the lessons, so that nothing moves under a finger when they arrive. */}
      {(lessons || problem) && <Shortcuts title="More ways to learn" shortcuts={MORE_WAYS} />}
    </main>
  );
}
