/** The icons' licence asks for this link wherever they are shown. */
export function Credits() {
  return (
    <a class="credits" href="/licences.txt" target="_blank" rel="noopener">
      Credits
    </a>
  );
}
