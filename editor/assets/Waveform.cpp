#include "Waveform.h"

#include "Limits.h"
#include "Sound.h"

#include <QPainter>

#include <algorithm>

namespace tsumiki {

QImage waveformOf(const QByteArray& soundFile, QSize size)
{
    const Result<Sound> sound = decodeSound(soundFile, limits::kAudioBytes);
    if (!sound || sound->samples.empty())
        return {};
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(0x3c4250);
    QPainter painter(&picture);
    const auto count = std::ssize(sound->samples);
    const auto yOf = [&](qint16 level) { return static_cast<int>((1 - 0.9 * level / 32768) * size.height() / 2); };
    for (int x = 0; x < size.width(); ++x) {
        const auto first = sound->samples.begin() + count * x / size.width();
        const auto [low, high]
            = std::minmax_element(first, std::max(sound->samples.begin() + count * (x + 1) / size.width(), first + 1));
        painter.fillRect(QRect(QPoint(x, yOf(*high)), QPoint(x, yOf(*low))), QColor(0x6fb0ff));
    }
    return picture;
}

} // namespace tsumiki
