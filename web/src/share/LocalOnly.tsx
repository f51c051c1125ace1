/** Why a link will open nowhere else. It fits both `./play` and `sparrow serve`. */
export function LocalOnly() {
  return (
    <p class="caution">
      Only this computer can reach Sparrow just now. To let other devices in, start it again with{" "}
      <code>--host 0.0.0.0</code> added to the command. Nothing will be lost.
    </p>
  );
}
