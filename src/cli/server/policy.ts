/**
 * The app's Content-Security-Policy. The built page carries it as a meta tag, for any static host. Our server sends it
 * as a header too, because only a header binds a worker. Monaco needs the inline styles.
 */
export const contentSecurityPolicy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
].join("; ");
