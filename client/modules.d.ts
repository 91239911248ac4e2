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

/** A game's style sheet, as the name of its file beside the scripts. */
declare module '*/styles.css' {
  const file: string;
  export default file;
}

/** A picture, as the name of its file beside the scripts. */
declare module '*.jpg' {
  const file: string;
  export default file;
}

/** The part of the ZzFX synthesiser that is used. It ships no types. */
declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: Float32Array[], volumeScale: number): unknown;
  };
}
