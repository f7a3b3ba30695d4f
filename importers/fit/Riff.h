#pragma once

#include <QByteArray>
#include <QtEndian>

#include <vector>

/// The container of WAV and WebP files.
namespace tsumiki::riff {

inline constexpr qsizetype kHeaderBytes = 12;

struct Chunk {
    QByteArray type;
    QByteArray body;

    QByteArray bytes() const
    {
        const quint32_le size(static_cast<quint32>(body.size()));
        return type + QByteArray(reinterpret_cast<const char*>(&size), sizeof size) + body
            + QByteArray(body.size() % 2, '\0');
    }
};

/// One that claims more than the file has gets the rest of it.
inline std::vector<Chunk> chunksOf(const QByteArray& file)
{
    std::vector<Chunk> chunks;
    for (qsizetype at = kHeaderBytes; at + 8 <= file.size();) {
        const qsizetype size = qFromLittleEndian<quint32>(file.constData() + at + 4);
        chunks.push_back({file.mid(at, 4), file.mid(at + 8, size)});
        at += 8 + size + size % 2;
    }
    return chunks;
}

inline QByteArray fileOf(QByteArray form, const std::vector<Chunk>& chunks)
{
    for (const Chunk& chunk : chunks)
        form += chunk.bytes();
    return Chunk{"RIFF", form}.bytes();
}

} // namespace tsumiki::riff
