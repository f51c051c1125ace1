/** A server's client has nothing to say. site/build.js puts offline/OfflineStatus in its place. */
export const OfflineStatus = () => null;
