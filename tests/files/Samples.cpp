#include "tests/files/Samples.h"

#include "media/OggPages.h"
#include "media/SoundFile.h"

#include <QDataStream>
#include <QFile>
#include <QRandomGenerator>
#include <QtEndian>
#include <QtMath>

namespace tsumiki {

void putFiles(const QString& folder, const FileSet& files)
{
    for (const auto& [name, bytes] : files) {
        QFile file(folder + '/' + name);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("%s", qPrintable(file.errorString()));
    }
}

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

QByteArray loopingSong(int introFrames, int loopFrames)
{
    constexpr int rate = 44'100;
    std::vector<float> samples(introFrames + loopFrames + rate);
    for (int frame = 0; frame < introFrames + loopFrames; ++frame)
        samples[frame] = static_cast<float>(0.5 * std::sin(2 * M_PI * frame / (frame < introFrames ? 200 : 100)));
    // The library writes only the tags that it knows. So two that are as long are renamed, and their page's sum mended.
    SoundFile file(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1, rate);
    const QByteArray start = "LOOPSTART=" + QByteArray::number(introFrames);
    const QByteArray length = "LOOPLENGTH=" + QByteArray::number(loopFrames);
    file->setString(SF_STR_TITLE, start.mid(6));
    file->setString(SF_STR_ALBUM, length.mid(6));
    file.write(samples);
    QByteArray ogg = file.finish().replace("TITLE=" + start.mid(6), start).replace("ALBUM=" + length.mid(6), length);

    const QByteArrayView page = soundPagesOf(ogg).at(1).bytes;
    char* sum = ogg.data() + (page.data() - ogg.constData()) + 22;
    quint32 crc = 0;
    qToLittleEndian(crc, sum);
    for (const char byte : page) {
        crc ^= quint32{static_cast<uchar>(byte)} << 24;
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc << 1) ^ ((crc >> 31) * 0x04c11db7);
    }
    qToLittleEndian(crc, sum);
    return ogg;
}

} // namespace tsumiki
