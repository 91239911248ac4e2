import type { JSX } from 'preact';

/** The plain ways to dress part of a sentence from the catalogue. */
export const bold = (text: string): JSX.Element => <b>{text}</b>;
export const strong = (text: string): JSX.Element => <strong>{text}</strong>;
export const small = (text: string): JSX.Element => <small>{text}</small>;
