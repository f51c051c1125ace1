type Browser = { userAgent: string; maxTouchPoints: number; standalone?: boolean };

/** Safari, and every browser on an iPad or iPhone, may clear a site that is not installed. */
export const mayBeCleared = (browser: Browser, installed: boolean) =>
  !installed &&
  !browser.standalone &&
  /AppleWebKit/.test(browser.userAgent) &&
  /Macintosh|iPhone|iPad/.test(browser.userAgent) &&
  !/Chrome\//.test(browser.userAgent);

/** An iPad says that it is a Mac, but a Mac has no touch screen. */
export const isMac = (browser: Browser) =>
  /Macintosh/.test(browser.userAgent) && browser.maxTouchPoints === 0;
