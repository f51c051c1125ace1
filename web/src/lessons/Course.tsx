import { useId } from "preact/hooks";
import { Link } from "../app/router";
import type { CourseLesson } from "../protocol.gen";
import { Tile } from "../tiles";

/** One game's lessons in order, with what is done and which to take now. */
export function Course({ title, lessons }: { title: string; lessons: CourseLesson[] }) {
  const id = useId();
  const done = lessons.filter((lesson) => lesson.done).length;
  const toDo = lessons.filter((lesson) => !lesson.done);
  const next = toDo.find((lesson) => lesson.under_way) ?? toDo[0];
  const mark = (lesson: CourseLesson) => {
    if (lesson.done) return "✓ Done";
    if (lesson.under_way) return "Carry on";
    return lesson === next && (done ? "Next" : "Start");
  };
  return (
    <section class="course" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <p>{done ? `${done} of ${lessons.length} done` : `${lessons.length} lessons`}</p>
      </header>
      <ol>
        {lessons.map((lesson, at) => (
          <li key={lesson.id} data-next={lesson === next ? "" : undefined}>
            <Link href={`/learn/${lesson.id}`} class="saved paper">
              <span class="emblem">
                <Tile tile={lesson.tile} decorative />
              </span>
              <span class="about">
                <b>
                  {at + 1}. {lesson.title}
                </b>
                <span class="small">{lesson.about}</span>
              </span>
              {mark(lesson) && <b class="course-mark">{mark(lesson)}</b>}
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}
