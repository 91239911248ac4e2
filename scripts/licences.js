// The build holds other people's code, whose licences ask to travel with it.
import { readdir, readFile, writeFile } from 'node:fs/promises';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** @param {string} folder */
async function noticeOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, 'utf8')));
  return [`# ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * @param {string} path
 * @param {import('esbuild').BuildResult[]} builds
 */
export async function writeLicences(path, builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const files = inputs.filter((file) => !file.includes(':'));
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []).sort());
  await writeFile(path, (await Promise.all([...folders].map(noticeOf))).join('\n\n'));
}
