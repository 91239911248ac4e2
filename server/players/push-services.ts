/** The push services of Google, Mozilla, Apple and Microsoft, one of which every browser uses. */
const HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z\d-]+\.)+push\.apple\.com$/,
  /^([a-z\d-]+\.)+notify\.windows\.com$/,
];

/** A client names the address, so with any other the server could be made to call into its own network. */
export function isMakersPushService({ protocol, host, username, password }: URL): boolean {
  return protocol === 'https:' && !username && !password && HOSTS.some((one) => one.test(host));
}
