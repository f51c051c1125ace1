// Shows the page's "too old" message. It must run in any browser, so it keeps to ES5.
(function check() {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", check);
    return;
  }
  function supports(condition) {
    return Boolean(window.CSS) && Boolean(CSS.supports) && CSS.supports(condition);
  }
  function show(old) {
    document.getElementById("too-old").hidden = !old;
    document.getElementById("app").hidden = old;
  }
  function carryOn() {
    show(false);
  }
  // The newest feature that the client uses. It came after all that the build's target assumes.
  if (supports("selector(:has(a))")) return;
  show(true);
  // A browser with cascade layers can run the client, with some layouts and printing amiss.
  var anyway = document.getElementById("try-anyway");
  anyway.hidden = !(supports("(aspect-ratio: 1)") && window.CSSLayerBlockRule);
  anyway.firstChild.onclick = carryOn;
})();
