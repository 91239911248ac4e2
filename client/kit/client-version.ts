/** The build that this page is, as the server that served it wrote it down. */
export function clientVersion(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name=client-version]')?.content;
}
