#include "editor/assets/Waveform.h"

#include "media/SoundFile.h"

#include <QPainter>

#include <algorithm>

namespace tsumiki {

QImage waveformOf(const QByteArray& soundFile, QSize size)
{
    // A column of a long piece goes by a sample, so that music is never decoded whole.
    constexpr qint64 mostFramesAColumn = 4096;
    SoundFile sound(soundFile);
    if (!sound.isOpen() || sound->frames() <= 0)
        return {};
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(0x3c4250);
    QPainter painter(&picture);
    const qint64 stride = std::max<qint64>(sound->frames() / size.width(), 1);
    const auto yOf
        = [&](float level) { return static_cast<int>((1 - 0.9 * qBound(-1.0F, level, 1.0F)) * size.height() / 2); };
    for (int x = 0; x < size.width(); ++x) {
        sound->seek(static_cast<qint64>(static_cast<double>(sound->frames()) * x / size.width()), SEEK_SET);
        const std::vector<float> samples = sound.read(std::min(stride, mostFramesAColumn), 2);
        if (samples.empty())
            break;
        const auto [low, high] = std::ranges::minmax(samples);
        painter.fillRect(QRect(QPoint(x, yOf(high)), QPoint(x, yOf(low))), QColor(0x6fb0ff));
    }
    return picture;
}

} // namespace tsumiki
