#include "Mixer.h"

#include <algorithm>
#include <cmath>

namespace tsumiki {
namespace {

/// Past this, a new sound takes the place of the oldest.
constexpr std::size_t kMaxVoices = 32;
constexpr qint64 kFrameBytes = 2 * sizeof(qint16);

float sampleAt(const Sound& sound, double frame, int channel)
{
    const auto at = [&](qint64 index) {
        return index < sound.frames() ? sound.samples[index * sound.channels + channel % sound.channels] : 0;
    };
    const auto whole = static_cast<qint64>(frame);
    return std::lerp(at(whole), at(whole + 1), static_cast<float>(frame - static_cast<double>(whole)));
}

} // namespace

void Mixer::play(std::shared_ptr<const Sound> sound)
{
    const std::scoped_lock lock(m_mutex);
    if (m_voices.size() == kMaxVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({std::move(sound)});
}

void Mixer::stopAll()
{
    const std::scoped_lock lock(m_mutex);
    m_voices.clear();
}

void Mixer::setGain(float gain)
{
    const std::scoped_lock lock(m_mutex);
    m_gain = gain;
}

qint64 Mixer::readData(char* data, qint64 size)
{
    const std::scoped_lock lock(m_mutex);
    const qint64 frames = size / kFrameBytes;
    auto* output = reinterpret_cast<qint16*>(data);
    for (qint64 frame = 0; frame < frames; ++frame) {
        for (const int channel : {0, 1}) {
            float sum = 0;
            for (const Voice& voice : m_voices)
                sum += sampleAt(*voice.sound, voice.frame, channel);
            *output++ = static_cast<qint16>(std::lround(std::fmin(std::fmax(sum * m_gain, -1.0F), 1.0F) * 32767));
        }
        for (Voice& voice : m_voices)
            voice.frame += static_cast<double>(voice.sound->rate) / kRate;
    }
    std::erase_if(m_voices,
                  [](const Voice& voice) { return voice.frame >= static_cast<double>(voice.sound->frames()); });
    return frames * kFrameBytes;
}

} // namespace tsumiki
