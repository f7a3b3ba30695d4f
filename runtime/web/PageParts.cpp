#include "web/PageParts.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImage>
#include <QResource>

namespace tsumiki {
namespace {

bool savesRoom(const QByteArray& bytes, const QByteArray& stream)
{
    return 100 * stream.size() < 98 * bytes.size();
}

/// By a few samples, since deflating what is compressed already takes most of the time and saves nothing.
bool looksCompressed(const QByteArray& bytes)
{
    constexpr qsizetype count = 8;
    constexpr qsizetype length = 1024;
    if (bytes.size() < 2 * count * length)
        return false;
    QByteArray samples;
    for (qsizetype index = 0; index < count; ++index)
        samples += QByteArrayView(bytes).sliced(bytes.size() * (2 * index + 1) / (2 * count) - length / 2, length);
    return !savesRoom(samples, deflated(samples));
}

} // namespace

QByteArray embeddedFile(const QString& path)
{
    return QResource(path).uncompressedData();
}

QByteArray imageFile(const QImage& image, const char* format, int quality)
{
    QBuffer file;
    image.save(&file, format, quality);
    return file.data();
}

QByteArray deflated(const QByteArray& bytes)
{
    // Qt puts the length in front of the stream.
    return qCompress(bytes).mid(4);
}

int PageParts::add(const QString& name, const QByteArray& bytes, Deflating deflating)
{
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
    if (const auto known = m_numbers.find({digest, deflating}); known != m_numbers.end())
        return known->second;
    m_parts.push_back({name, digest, bytes});
    m_threads.start([&part = m_parts.back(), isForced = deflating == Deflating::Always] {
        if (!isForced && looksCompressed(part.bytes))
            return;
        const QByteArray stream = deflated(part.bytes);
        part.isDeflated = isForced || savesRoom(part.bytes, stream);
        if (part.isDeflated)
            part.bytes = stream;
    });
    return m_numbers[{digest, deflating}] = static_cast<int>(m_parts.size()) - 1;
}

std::vector<StoredPart> PageParts::finish()
{
    m_threads.waitForDone();
    return {m_parts.begin(), m_parts.end()};
}

} // namespace tsumiki
