/** An icon's SVG path on a 512 x 512 grid. */
declare module 'game-icons:*' {
  const outline: string;
  export default outline;
}

/** A page of the manual, as HTML. */
declare module '*.md' {
  const html: string;
  export default html;
}
