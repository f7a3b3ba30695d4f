import type { MusicChange } from 'tsumiki/player';
import type { Song } from './catalog';
import { FetchError, pause } from './packs';
import { type Source, read } from './parts';
import type { Bytes } from './wire';

/** In seconds: how far ahead the first piece is set to start, so that it starts when it is told to. */
const LEAD = 0.03;
/** In seconds: how long one piece takes to fade into the next, at the end of their overlap. */
const FADE = 0.04;
const PIECES_AHEAD = 3;
const RETRY_MS = 3000;

/** The piece that a song is in after playing so long, and how far into it. */
function placeIn({ pieces, loopsFrom }: Song, played: number): [index: number, seconds: number] {
  const lengthOf = (some: Song['pieces']): number => some.reduce((sum, { seconds }) => sum + seconds, 0);
  const intro = lengthOf(pieces.slice(0, loopsFrom));
  let left = played < intro ? played : intro + ((played - intro) % lengthOf(pieces.slice(loopsFrom)));
  let index = 0;
  for (; index < pieces.length - 1 && left >= pieces[index].seconds; index++) left -= pieces[index].seconds;
  return [index, left];
}

/** Plays one tune until it ends or is faded out. Of a song, only the piece that plays and the next are ever decoded. */
export class MusicTrack {
  private readonly fader: GainNode;
  private readonly sources = new Set<AudioBufferSourceNode>();
  private isOver = false;

  constructor(
    private readonly context: AudioContext,
    output: AudioNode,
    private readonly change: MusicChange,
  ) {
    this.fader = new GainNode(context, { gain: 0 });
    this.fader.connect(output);
  }

  /** For a sound that was not admitted as music, and so is decoded already. */
  repeat(buffer: AudioBuffer): void {
    const { context, change } = this;
    this.fadeTo(1, change.fade);
    void this.start(
      new AudioBufferSourceNode(context, { buffer, loop: change.end === null }),
      this.fader,
      0,
      change.seconds % buffer.duration,
    );
  }

  async stream(song: Song, source: Source): Promise<void> {
    const { context } = this;
    const { pieces, loopsFrom, overlap } = song;
    const [first, into] = placeIn(song, this.change.seconds);
    let [when, playing] = [NaN, Promise.resolve()];
    for (let index = first; ; index = index + 1 < pieces.length ? index + 1 : loopsFrom) {
      const file = await this.fetch(source, pieces[index].file);
      const buffer = file && (await context.decodeAudioData(file.buffer));
      if (this.isOver) return;
      source.fetchAhead(pieces.slice(index + 1, index + 1 + PIECES_AHEAD).map((piece) => piece.file));
      const now = context.currentTime + LEAD;
      const joint = new GainNode(context);
      // At the start, and after a page has been kept waiting for longer than a piece.
      if (!(when >= now)) {
        if (Number.isNaN(when)) this.begin(now);
        when = Number.isNaN(when) ? now - into : now;
      } else {
        joint.gain.value = 0;
        joint.gain.setValueAtTime(0, when + overlap - FADE).linearRampToValueAtTime(1, when + overlap);
      }
      const end = when + pieces[index].seconds;
      joint.gain.setValueAtTime(1, end + overlap - FADE).linearRampToValueAtTime(0, end + overlap);
      joint.connect(this.fader);
      const before = playing;
      playing = this.start(
        new AudioBufferSourceNode(context, { buffer }),
        joint,
        Math.max(when, now),
        Math.max(now - when, 0),
      );
      when = end;
      await before;
    }
  }

  fadeOut(seconds: number): void {
    this.isOver = true;
    this.fadeTo(0, seconds);
    for (const source of this.sources) source.stop(this.context.currentTime + seconds);
  }

  /** The game does not wait for music, which is silent until its piece comes. Nothing once it is no longer wanted. */
  private async fetch(source: Source, part: number): Promise<Bytes | undefined> {
    for (; !this.isOver; await pause(RETRY_MS)) {
      try {
        return await read(source, part);
      } catch (error) {
        if (!(error instanceof FetchError)) throw error;
      }
    }
    return undefined;
  }

  /** Of a song whose first piece starts at `when`. */
  private begin(when: number): void {
    const { fade, seconds, end } = this.change;
    this.fadeTo(1, fade + LEAD);
    if (end !== null) this.fader.gain.setValueAtTime(0, when + Math.max(end - seconds, 0));
  }

  private fadeTo(level: number, seconds: number): void {
    const [{ gain }, now] = [this.fader, this.context.currentTime];
    const { value } = gain;
    gain
      .cancelScheduledValues(now)
      .setValueAtTime(value, now)
      .linearRampToValueAtTime(level, now + seconds);
  }

  /** Settles when it has ended. */
  private start(source: AudioBufferSourceNode, output: AudioNode, when: number, offset: number): Promise<void> {
    this.sources.add(source);
    source.connect(output);
    source.start(when, offset);
    return new Promise((resolve) => {
      source.onended = () => {
        this.sources.delete(source);
        output.disconnect();
        resolve();
      };
    });
  }
}
