import { useEffect, useRef, useState } from "preact/hooks";

type Reply<T> = { key: string; answer: T | null; problem: string };

/**
 * The server's answer to a request, or to the one before until that comes. One request is out at
 * a time, so quick taps make no queue and answers cannot cross.
 */
export function useAnswer<Body, T>(
  ask: (args: { body: Body }) => Promise<T>,
  request: NoInfer<Body> | null,
) {
  const key = request ? JSON.stringify(request) : "";
  const [reply, setReply] = useState<Reply<T>>({ key: "", answer: null, problem: "" });
  const out = useRef(false);
  useEffect(() => {
    if (out.current || key === reply.key) return;
    const done = (answer: T | null, problem = "") => {
      out.current = false;
      setReply({ key, answer, problem });
    };
    if (!key) return done(null);
    out.current = true;
    ask({ body: JSON.parse(key) }).then(done, (error: Error) => done(null, error.message));
  }, [ask, key, reply]);
  const fresh = key === reply.key;
  return {
    answer: key ? reply.answer : null,
    problem: fresh ? reply.problem : "",
    fresh,
    retry: () => setReply({ key: "", answer: null, problem: "" }),
  };
}
