// Synthesises the templates' sounds. Run it with node from the repository's root after changing a recipe.
import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';

const RATE = 22050;

function wav(seconds, wave) {
  const count = Math.round(seconds * RATE);
  const file = Buffer.alloc(44 + 2 * count);
  file.write('RIFF____WAVEfmt ____________________data');
  const fields = { 4: 36 + 2 * count, 16: 16, 20: 0x10001, 24: RATE, 28: 2 * RATE, 32: 0x100002, 40: 2 * count };
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(offset));
  for (let index = 0; index < count; index++) {
    // Both ends are faded, so that neither clicks.
    const fade = Math.min(index / 30, (count - index) / 300, 1);
    file.writeInt16LE(Math.round(24000 * fade * Math.tanh(wave(index / RATE))), 44 + 2 * index);
  }
  return file;
}

const tone = (hertz, time) => Math.sin(2 * Math.PI * hertz * time);

/** Repeatable noise. The lower `brightness` is, the duller it sounds. */
function noise(brightness) {
  let seed = 1;
  let level = 0;
  return () => {
    seed = (seed * 48271) % 2147483647;
    return (level += brightness * (seed / 1073741823 - 1 - level));
  };
}

const crunch = noise(0.35);
const thud = noise(0.1);
/** Notes that start `gap` seconds apart, and ring on together. */
const chime = (notes, gap, decay) => (t) =>
  notes.reduce((sum, hertz, index) => {
    const age = t - gap * index;
    return age < 0 ? sum : sum + 0.45 * (tone(hertz, age) + 0.25 * tone(2 * hertz, age)) * Math.exp(-decay * age);
  }, 0);

const fanfare = wav(0.9, chime([523, 659, 784, 1047], 0.11, 6));
const ping = wav(0.3, chime([1175, 1568], 0.06, 14));
const ouch = wav(0.35, (t) => 0.5 * Math.sign(tone(330 - 350 * t, t)) * Math.exp(-7 * t));
const click = (hertz, hiss) => wav(0.09, (t) => (0.8 * tone(hertz, t) + 1.5 * hiss()) * Math.exp(-70 * t));
const whoosh = (air) => wav(0.25, (t) => 1.6 * air() * Math.sin((Math.PI * t) / 0.25) ** 2);
const blast = (rumble) => wav(0.45, (t) => (4 * rumble() + 0.6 * tone(70, t)) * Math.exp(-8 * t));
const warp = wav(0.6, (t) => 0.6 * tone(220 + 500 * t + 3 * tone(14, t), t) * Math.exp(-3 * t));

/**
 * Eighth notes and half notes, in semitones from A. A dot holds the note before. Each dies away, so the loop has no
 * seam.
 */
function tune(secondsAnEighth, melody, bass) {
  const voice = (line, seconds, decay) => {
    const notes = line.split(' ');
    return (t) => {
      const now = Math.floor(t / seconds);
      const struck = notes.findLastIndex((note, index) => index <= now && note !== '.');
      const next = notes.findIndex((note, index) => index > now && note !== '.');
      const [age, left] = [t - struck * seconds, (next < 0 ? notes.length : next) * seconds - t];
      const hertz = 440 * 2 ** (Number(notes[struck]) / 12);
      const shape = Math.min(age * 200, left * 40, 1) * Math.exp(-decay * age);
      return shape * (tone(hertz, age) + 0.2 * tone(3 * hertz, age));
    };
  };
  const [high, low] = [voice(melody, secondsAnEighth, 3), voice(bass, 4 * secondsAnEighth, 1.5)];
  return wav(melody.split(' ').length * secondsAnEighth, (t) => 0.16 * high(t) + 0.15 * low(t));
}

const sounds = {
  'adventure/assets/village.wav': tune(
    0.22,
    '7 . 10 7 5 . 3 . 5 7 5 3 0 . -2 . 0 . 3 5 7 . 12 10 7 . 3 7 5 . . . 7 . 10 12 15 . 12 . 10 12 10 7 5 . 3 . 0 3 5 7 10 . 5 7 3 . . -2 3 . . .',
    '-21 -14 -16 -14 -12 -17 -19 -14 -21 -16 -17 -12 -16 -14 -21 -21',
  ),
  'adventure/assets/cave.wav': tune(
    0.27,
    '0 . . 3 2 . -2 . 0 . . . -5 . . . 0 . . 3 7 . 8 . 7 . 3 . 2 . . . 5 . 3 2 3 . -2 . 0 . . -1 0 . . .',
    '-24 -26 -28 -29 -24 -28 -26 -29 -19 -21 -29 -24',
  ),
  'adventure/assets/coin.wav': ping,
  'adventure/assets/hurt.wav': ouch,
  'adventure/assets/win.wav': fanfare,
  'adventure/assets/gate.wav': warp,
  'adventure/assets/swing.wav': whoosh(noise(0.3)),
  'adventure/assets/hit.wav': wav(0.14, (t) => tone(260 - 700 * t, t) * Math.exp(-25 * t)),
  'adventure/assets/open.wav': wav(0.6, chime([659, 784, 988, 1319], 0.07, 9)),
  'adventure/assets/spring.wav': wav(0.35, (t) => 0.6 * tone(180 + 900 * t + 6 * tone(25, t), t) * Math.exp(-6 * t)),
  'adventure/assets/click.wav': click(700, noise(0.5)),
  'adventure/assets/rumble.wav': blast(noise(0.05)),
  'blocks/assets/break.wav': wav(0.25, (t) => (2.2 * crunch() + 0.6 * tone(110, t)) * Math.exp(-18 * t)),
  'blocks/assets/place.wav': wav(0.14, (t) => (tone(190 - 400 * t, t) + 2 * thud()) * Math.exp(-32 * t)),
  'blocks/assets/win.wav': fanfare,
  'village/assets/coin.wav': ping,
  'village/assets/gate.wav': warp,
  'village/assets/hurt.wav': ouch,
  'village/assets/win.wav': fanfare,
  'dice/assets/throw.wav': whoosh(noise(0.12)),
  'dice/assets/clack.wav': click(1250, noise(0.7)),
  'dice/assets/round.wav': fanfare,
  'dodge/assets/point.wav': wav(0.12, chime([1320], 0, 35)),
  'dodge/assets/hurt.wav': ouch,
  'dodge3d/assets/drop.wav': wav(0.3, (t) => 0.5 * tone(900 - 900 * t, t) * Math.exp(-8 * t)),
  'dodge3d/assets/hurt.wav': ouch,
  'dodge3d/assets/win.wav': fanfare,
  'shooter/assets/fire.wav': wav(0.12, (t) => 0.35 * tone(1500 - 4500 * t, t) * Math.exp(-22 * t)),
  'shooter/assets/boom.wav': blast(noise(0.1)),
  'shooter/assets/hurt.wav': ouch,
  'shooter/assets/power.wav': ping,
  'shooter/assets/win.wav': fanfare,
  'cube/assets/turn.wav': click(520, noise(0.3)),
  'cube/assets/win.wav': fanfare,
};
const scuff = noise(0.2);
const spray = noise(0.6);
const slots = {
  jump: wav(0.16, (t) => 0.35 * tone(330 + 1100 * t, t) * Math.exp(-12 * t)),
  land: wav(0.12, (t) => (0.5 * tone(120 - 250 * t, t) + 0.8 * scuff()) * Math.exp(-36 * t)),
  step: wav(0.06, (t) => (0.12 * tone(170, t) + 0.45 * scuff()) * Math.exp(-60 * t)),
  splash: wav(0.4, (t) => (0.7 * spray() + 0.2 * tone(420 + 700 * t, t)) * Math.min(t * 50, 1) * Math.exp(-10 * t)),
  talk: wav(0.14, (t) => 0.6 * chime([880, 1109], 0.045, 38)(t)),
};
const slotted = {
  adventure: Object.keys(slots),
  village: Object.keys(slots),
  blocks: ['jump', 'land', 'step'],
  dodge3d: ['jump', 'land', 'step'],
};
for (const [template, names] of Object.entries(slotted))
  for (const name of names) sounds[`${template}/assets/${name}.wav`] = slots[name];
sounds['village/assets/village.wav'] = sounds['adventure/assets/village.wav'];
for (const [path, file] of Object.entries(sounds)) writeFileSync(`resources/templates/${path}`, file);
