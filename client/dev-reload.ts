// Only `npm run dev` bundles this. It polls, as the page's policy allows no socket to another port.
const POLL_MS = 500;

const version = document.querySelector<HTMLMetaElement>('meta[name=client-version]')?.content;

async function reloadIfRebuilt(): Promise<void> {
  const response = await fetch(document.baseURI);
  if (response.ok && version && !(await response.text()).includes(version)) location.reload();
}

// The server is away for a moment at each change.
setInterval(() => reloadIfRebuilt().catch(() => undefined), POLL_MS);
