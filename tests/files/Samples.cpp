#include "Samples.h"

#include "SoundFile.h"

#include <QDataStream>
#include <QRandomGenerator>
#include <QtMath>

namespace tsumiki {

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

QByteArray pngOf(QSize size)
{
    QImage image(size, QImage::Format_Mono);
    image.fill(0);
    return pngOf(image);
}

QImage noise(QSize size)
{
    QImage image(size, QImage::Format_ARGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4);
    return image;
}

QByteArray wavOf(qint16 level, int frames, int rate)
{
    QByteArray file;
    QDataStream stream(&file, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << 36 + 2 * frames;
    stream.writeRawData("WAVEfmt ", 8);
    stream << 16 << qint16{1} << qint16{1} << rate << 2 * rate << qint16{2} << qint16{16};
    stream.writeRawData("data", 4);
    stream << 2 * frames;
    for (int frame = 0; frame < frames; ++frame)
        stream << level;
    return file;
}

QByteArray toneOf(int format, int channels, int rate)
{
    SoundFile file(format, channels, rate);
    for (int frame = 0; frame < rate; ++frame) {
        const std::vector<float> levels(channels, static_cast<float>(0.5 * std::sin(2 * M_PI * 440 * frame / rate)));
        file->writef(levels.data(), 1);
    }
    return file.finish();
}

} // namespace tsumiki
