// Runs before the client, and notes whatever goes wrong in the page.
window.pageErrors = [];
addEventListener(
  "error",
  (event) => pageErrors.push(event.message ?? `${event.target.src ?? event.target.href} failed`),
  true, // A file's failure to load does not bubble.
);
addEventListener("unhandledrejection", (event) => pageErrors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) =>
  pageErrors.push(`${event.violatedDirective} refused ${event.blockedURI}`),
);
