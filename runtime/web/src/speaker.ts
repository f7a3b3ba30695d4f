import { tr } from '../../script/src/shared/texts';
import { manifest } from './parts';
import { load, store } from './storage';
import type { Bytes } from './wire';

/** Past this, a new sound takes the place of the oldest. */
const MAX_VOICES = 32;

/** Plays the sounds of effects, and the music. */
export class Speaker {
  readonly level = { volume: 0.8, isMuted: false, ...load<{ volume: number; isMuted: boolean }>('sound') };
  private readonly context = new AudioContext();
  private readonly gain = new GainNode(this.context);
  private readonly sounds = new Map<string, AudioBuffer>();
  private readonly voices = new Set<AudioBufferSourceNode>();
  private music?: AudioBufferSourceNode;

  constructor() {
    this.gain.connect(this.context.destination);
    this.setLevel(this.level.volume, this.level.isMuted);
    // Or an iPhone's silent switch would mute the game, as it does a ring.
    Object.assign(Reflect.get(navigator, 'audioSession') ?? {}, { type: 'playback' });
    // A browser keeps a page silent until it is touched.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => void this.context.resume(), true);
  }

  async load(assets: Map<string, Bytes>, warn: (text: string) => void): Promise<void> {
    for (const name of new Set(Object.values(manifest.sounds))) {
      await this.context.decodeAudioData(new Uint8Array(assets.get(name) ?? []).buffer).then(
        (sound) => this.sounds.set(name, sound),
        (error: Error) => warn(tr('%1 cannot be used: %2', `assets/${name}`, error.message)),
      );
    }
  }

  setLevel(volume: number, isMuted: boolean): void {
    store('sound', Object.assign(this.level, { volume, isMuted }));
    // The square is near enough to how loudness is heard.
    this.gain.gain.value = isMuted ? 0 : volume * volume;
  }

  play(effect: string): void {
    const buffer = this.sounds.get(manifest.sounds[effect]);
    if (!buffer) return;
    const [oldest] = this.voices;
    if (this.voices.size === MAX_VOICES && this.voices.delete(oldest)) oldest.stop();
    const voice = new AudioBufferSourceNode(this.context, { buffer });
    this.voices.add(voice);
    voice.onended = () => this.voices.delete(voice);
    voice.connect(this.gain);
    voice.start();
  }

  /** Loops an effect's sound, in place of the one before. */
  playMusic(effect: string): void {
    this.music?.stop();
    const buffer = this.sounds.get(manifest.sounds[effect]);
    this.music = buffer && new AudioBufferSourceNode(this.context, { buffer, loop: true });
    this.music?.connect(this.gain);
    this.music?.start();
  }

  stopAll(): void {
    this.playMusic('');
    for (const voice of this.voices) voice.stop();
  }
}
