import verduko from 'game-icons:alien-bug';
import ammo from 'game-icons:ammo-box';
import child from 'game-icons:baby-face';
import barrier from 'game-icons:barrier';
import nursery from 'game-icons:bear-face';
import lab from 'game-icons:biohazard';
import book from 'game-icons:book-cover';
import move from 'game-icons:boot-prints';
import breach from 'game-icons:broken-wall';
import desu from 'game-icons:brute';
import done from 'game-icons:check-mark';
import shield from 'game-icons:checked-shield';
import wound from 'game-icons:claw-slashes';
import rotating from 'game-icons:clockwise-rotation';
import door from 'game-icons:closed-doors';
import clover from 'game-icons:clover';
import resources from 'game-icons:cog';
import shoot from 'game-icons:crosshair';
import lead from 'game-icons:crown';
import cube from 'game-icons:cube';
import boss from 'game-icons:daemon-skull';
import spy from 'game-icons:domino-mask';
import explosive from 'game-icons:dynamite';
import firstAid from 'game-icons:first-aid-kit';
import resolution from 'game-icons:fist';
import coach from 'game-icons:graduate-cap';
import executioner from 'game-icons:grim-reaper';
import event from 'game-icons:hazard-sign';
import heart from 'game-icons:hearts';
import bullet from 'game-icons:heavy-bullets';
import hearing from 'game-icons:human-ear';
import tricker from 'game-icons:imp';
import net from 'game-icons:laptop';
import laser from 'game-icons:laser-warning';
import exit from 'game-icons:lever';
import hint from 'game-icons:light-bulb';
import search from 'game-icons:magnifying-glass';
import captive from 'game-icons:manacles';
import blast from 'game-icons:mine-explosion';
import smell from 'game-icons:nose-side';
import padlock from 'game-icons:padlock';
import gas from 'game-icons:poison-gas';
import ping from 'game-icons:position-marker';
import shutDown from 'game-icons:power-button';
import give from 'game-icons:present';
import antidote from 'game-icons:round-bottom-flask';
import flee from 'game-icons:run';
import computer from 'game-icons:server-rack';
import zombie from 'game-icons:shambling-zombie';
import smoke from 'game-icons:smoke-bomb';
import deck from 'game-icons:stack';
import start from 'game-icons:stairs';
import adrenaline from 'game-icons:syringe';
import teleport from 'game-icons:teleport';
import mutant from 'game-icons:tentacles-skull';
import advantage from 'game-icons:upgrade';
import blooder from 'game-icons:vile-fluid';
import morbo from 'game-icons:virus';
import dog from 'game-icons:wolf-head';
import bar from 'game-icons:wood-beam';

/** An almond with a pupil, on the same grid as the others. */
const sight =
  'M16 256Q256 16 496 256Q256 496 16 256ZM156 256a100 100 0 1 0 200 0a100 100 0 1 0-200 0ZM206 256a50 50 0 1 1 100 0a50 50 0 1 1-100 0Z';

export const ICONS = {
  zombie,
  dog,
  tricker,
  blooder,
  desu,
  mutant,
  verduko,
  executioner,
  boss,
  start,
  exit,
  firstAid,
  ammo,
  net,
  gas,
  laser,
  antidote,
  lab,
  bullet,
  heart,
  shield,
  book,
  explosive,
  clover,
  adrenaline,
  breach,
  door,
  barrier,
  bar,
  cube,
  resources,
  deck,
  search,
  move,
  flee,
  advantage,
  lead,
  smell,
  hearing,
  padlock,
  shoot,
  give,
  done,
  event,
  ping,
  spy,
  coach,
  hint,
  blast,
  wound,
  hitPoints: heart,
  sight,
  will: boss,
  teleport,
  rotating,
  computer,
  shutDown,
  smoke,
  resolution,
  child,
  nursery,
  captive,
  morbo,
};
