// Runs before a page's own scripts, and keeps the last three seconds of its sound. All of that happens on the audio
// thread, so a busy page or a slow device loses none of it.
/* global AnalyserNode, AudioBufferSourceNode, AudioDestinationNode, AudioNode, DelayNode, setTimeout */
{
  // An analyser keeps only 0.7 seconds, so each hears the sound later than the one before.
  const [EARS, FRAMES, OVERLAP] = [5, 32768, 1024];
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  const ears = [];
  let begun;

  AudioNode.prototype.connect = function (to) {
    const { context } = this;
    while (to instanceof AudioDestinationNode && ears.length < EARS) {
      const delayTime = (ears.length * (FRAMES - OVERLAP)) / context.sampleRate;
      const delay = connect.call(this, new DelayNode(context, { delayTime, maxDelayTime: delayTime + 1 }));
      ears.push(connect.call(delay, new AnalyserNode(context, { fftSize: FRAMES })));
    }
    return connect.call(this, to);
  };
  AudioBufferSourceNode.prototype.start = function (...all) {
    begun ??= this.context.currentTime;
    start.apply(this, all);
  };

  /** Waits for the first `lead` seconds to pass, and measures what follows against a steady tone of `hertz`. */
  globalThis.listen = async (lead, hertz) => {
    const { context } = ears[0];
    const seconds = lead + (EARS * FRAMES) / context.sampleRate;
    for (const end = Date.now() + 60_000; !(context.currentTime > begun + seconds);) {
      if (Date.now() > end) throw new Error(`No sound: the context is ${context.state} at ${context.currentTime} s.`);
      await new Promise((resume) => setTimeout(resume, 100));
    }
    // Or the audio thread would write while this reads.
    await context.suspend();

    const factor = 2 * Math.cos((2 * Math.PI * hertz) / context.sampleRate);
    const period = Math.ceil(context.sampleRate / hertz);
    const [peaks, breaks] = [[], []];
    for (const ear of ears) {
      const samples = new Float32Array(FRAMES);
      ear.getFloatTimeDomainData(samples);
      for (let at = 0; at + period <= FRAMES; at += period) peaks.push(Math.max(...samples.subarray(at, at + period)));
      // Each sample of a tone follows from the two before it.
      const errors = samples.subarray(2).map((now, at) => Math.abs(now - factor * samples[at + 1] + samples[at]));
      breaks.push(Math.max(...errors));
    }
    const peak = Math.max(...peaks);
    return { peak, quietest: Math.min(...peaks) / peak, worstBreak: Math.max(...breaks) / peak };
  };
}
