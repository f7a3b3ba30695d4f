import type { Channel, MusicChange, Volume } from 'tsumiki/player';
import { tr } from '../../script/src/shared/texts';
import type { Game, Song } from './catalog';
import { MusicTrack } from './musicTrack';
import { load, store } from './storage';
import type { Bytes } from './wire';

/** Past this, a new sound takes the place of the oldest. */
const MAX_VOICES = 32;

/** Plays the sounds of effects, and the music. */
export class Speaker {
  private readonly kept = { volume: 0.8, isMuted: false, music: 0.8, ...load<object>('sound') };
  private readonly context = new AudioContext();
  private readonly gain = new GainNode(this.context);
  private readonly musicGain = new GainNode(this.context);
  private readonly sounds = new Map<string, AudioBuffer>();
  private readonly effects: Map<string, string>;
  private readonly voices = new Set<AudioBufferSourceNode>();
  private readonly tracks = new Map<Channel, MusicTrack>();

  constructor(
    private readonly game: Game,
    private readonly warn: (text: string) => void,
  ) {
    this.effects = new Map(game.effects);
    this.musicGain.connect(this.gain).connect(this.context.destination);
    this.setVolume(this.volume);
    // Or an iPhone's silent switch would mute the game, as it does a ring.
    Object.assign(Reflect.get(navigator, 'audioSession') ?? {}, { type: 'playback' });
    // A browser keeps a page silent until it is touched.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.wake(), true);
  }

  get volume(): Volume {
    const { volume, isMuted, music } = this.kept;
    return { level: volume, isMuted, music };
  }

  wake(): void {
    if (this.context.state !== 'running') void this.context.resume();
  }

  /** It takes `file` over. */
  async add(asset: string, file: Bytes): Promise<void> {
    await this.context.decodeAudioData(file.buffer).then(
      (sound) => this.sounds.set(asset, sound),
      (error: Error) => this.complain(asset, error),
    );
  }

  /** Where it is playing, it plays on. */
  drop(asset: string): void {
    this.sounds.delete(asset);
  }

  /** Empty for an effect with no sound. */
  assetOf(effect: string): string {
    return this.effects.get(effect) ?? '';
  }

  setVolume({ level, isMuted, music }: Volume): void {
    store('sound', Object.assign(this.kept, { volume: level, isMuted, music }));
    // The square is near enough to how loudness is heard.
    this.gain.gain.value = isMuted ? 0 : level * level;
    this.musicGain.gain.value = music * music;
  }

  play(effect: string): void {
    const buffer = this.sounds.get(this.assetOf(effect));
    if (!buffer) return;
    const [oldest] = this.voices;
    if (this.voices.size === MAX_VOICES && this.voices.delete(oldest)) oldest.stop();
    const voice = new AudioBufferSourceNode(this.context, { buffer });
    this.voices.add(voice);
    voice.onended = () => this.voices.delete(voice);
    voice.connect(this.gain);
    voice.start();
  }

  playMusic(change: MusicChange): void {
    this.tracks.get(change.channel)?.fadeOut(change.fade);
    this.tracks.delete(change.channel);
    const [song, sound] = [this.songNamed(change.name), this.sounds.get(change.name)];
    if (!song && !sound) return;
    const track = new MusicTrack(this.context, this.musicGain, change);
    this.tracks.set(change.channel, track);
    if (song) track.stream(song, this.game.source).catch((error: Error) => this.complain(song.name, error));
    else if (sound) track.repeat(sound);
  }

  secondsOf(asset: string): number {
    return this.songNamed(asset)?.seconds ?? this.sounds.get(asset)?.duration ?? 0;
  }

  stopAll(): void {
    for (const track of this.tracks.values()) track.fadeOut(0);
    this.tracks.clear();
    for (const voice of this.voices) voice.stop();
  }

  private songNamed(asset: string): Song | undefined {
    return this.game.songs.find(({ name, pieces }) => name === asset && pieces.length > 0);
  }

  private complain(asset: string, { message }: Error): void {
    this.warn(tr('%1 cannot be used: %2', `assets/${asset}`, message));
  }
}
