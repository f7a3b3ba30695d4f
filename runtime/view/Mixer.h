#pragma once

#include "Sound.h"

#include <QIODevice>

#include <memory>
#include <mutex>

namespace tsumiki {

/// An endless stream of 16-bit stereo in which any number of sounds overlap. It may be read from another thread.
class Mixer : public QIODevice {
public:
    static constexpr int kRate = 48'000;

    Mixer() { open(ReadOnly | Unbuffered); }

    void play(std::shared_ptr<const Sound> sound);
    void stopAll();
    /// From 0, which is silent, to 1.
    void setGain(float gain);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return kRate; }

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    struct Voice {
        std::shared_ptr<const Sound> sound;
        double frame = 0;
    };

    std::mutex m_mutex;
    std::vector<Voice> m_voices;
    float m_gain = 1;
};

} // namespace tsumiki
