import type { JSX } from 'preact';

/** A broadcast's lower third. */
export function CommentaryLine({
  news,
  standing,
}: {
  news: string;
  standing?: string;
}): JSX.Element {
  return (
    <p class="commentary" role="status">
      <strong key={news}>{news}</strong>
      {standing}
    </p>
  );
}
