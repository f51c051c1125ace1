import type { Book } from "../protocol.gen";

/** Every marked sentence of the book, under the name of the place where it stands. */
export function Readings({ book }: { book: Book }) {
  const places = [
    ...book.chapters.map(({ title, passages }) => ({
      title,
      said: passages.flatMap(({ sentences }) => sentences),
    })),
    ...book.sections.map(({ title, about, hands }) => ({
      title,
      said: [
        ...about,
        ...hands.flatMap(({ name, notes }) =>
          notes.map(({ text, ours }) => ({ text: `${name}: ${text}`, ours })),
        ),
      ],
    })),
  ];
  return (
    <>
      <section class="book-chapter">
        <h2>Where these rules come from</h2>
        <p>{book.sources}</p>
        <p>
          Where the sources say nothing, or disagree, we had to decide. Those readings are marked †
          in this book and gathered here, for you to compare with your own custom.
        </p>
      </section>
      {places.map(({ title, said }) => {
        const readings = said.filter(({ ours }) => ours);
        return (
          readings.length > 0 && (
            <section key={title} class="book-chapter">
              <h2>{title}</h2>
              <ul>
                {readings.map(({ text }, i) => (
                  <li key={i}>{text}</li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}
