#include "media/LoopPoints.h"

#include "media/Mp3.h"
#include "media/OggPages.h"

#include <QtEndian>

#include <map>

namespace tsumiki {
namespace {

/// The first of a FLAC file's blocks of that type to begin with `start`, or nothing.
QByteArrayView flacBlockOf(QByteArrayView flac, int type, QByteArrayView start = "")
{
    constexpr qsizetype headerBytes = 4;
    for (qsizetype at = 4; at + headerBytes <= flac.size();) {
        const auto header = qFromBigEndian<quint32>(flac.data() + at);
        const QByteArrayView rest = flac.sliced(at + headerBytes);
        const QByteArrayView block = rest.first(std::min<qsizetype>(header & 0xffffff, rest.size()));
        if (static_cast<int>(header >> 24 & 0x7f) == type && block.startsWith(start))
            return block;
        if (const bool isLast = header >> 31 != 0; isLast)
            break;
        at += headerBytes + block.size();
    }
    return {};
}

/// Audacity and tag editors keep a WAV or AIFF file's tags in one.
QByteArray id3ChunkOf(SoundFile& sound, qsizetype longest)
{
    for (const std::string_view name : {"id3 ", "ID3 "}) {
        SF_CHUNK_INFO chunk{};
        chunk.id_size = static_cast<unsigned>(name.copy(chunk.id, name.size()));
        const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(sound->rawHandle(), &chunk);
        if (!found || sf_get_chunk_size(found, &chunk) != SF_ERR_NO_ERROR || chunk.datalen == 0
            || chunk.datalen > longest)
            continue;
        QByteArray bytes(chunk.datalen, '\0');
        chunk.data = bytes.data();
        sf_get_chunk_data(found, &chunk);
        return bytes;
    }
    return {};
}

/// Each as `NAME=value`.
QByteArrayList tagsOf(const QByteArray& file, SoundFile& sound)
{
    constexpr int commentBlock = 4;
    if (file.startsWith("OggS"))
        return oggCommentsOf(file);
    if (const QByteArrayView flac = afterId3Tag(file); flac.startsWith("fLaC"))
        return id3TextsOf(file) + VorbisComments(flacBlockOf(flac, commentBlock)).comments;
    return id3TextsOf(startsAsMp3(file) ? file : id3ChunkOf(sound, file.size()));
}

/// A tag's value as a frame at `rate`. It is a count of samples at `tagRate`, or a time such as `2.5` or `1:02.5`.
std::optional<qint64> frameAt(const QByteArray& text, int tagRate, int rate)
{
    double amount = 0;
    for (const QByteArray& part : text.split(':')) {
        bool isNumber = false;
        amount = 60 * amount + part.toDouble(&isNumber);
        if (!isNumber || !(std::abs(amount) < 1e10))
            return std::nullopt;
    }
    // Some programs write a count as `88200.0`, and no song lasts an hour.
    const bool isTime = text.contains(':') || (text.contains('.') && amount < 3600);
    return qRound64(isTime ? amount * rate : amount * rate / tagRate);
}

std::optional<Loop> taggedLoopOf(const QByteArray& file, SoundFile& sound)
{
    std::map<QByteArray, QByteArray> tags;
    for (const QByteArray& whole : tagsOf(file, sound)) {
        for (const QByteArray& tag : whole.startsWith("COMMENT=LOOP") ? whole.mid(8).split(' ') : QList{whole}) {
            const qsizetype sign = tag.indexOf('=');
            tags[tag.left(sign).toUpper().replace('_', "").replace('-', "")] = tag.mid(sign + 1);
        }
    }
    // Opus counts at one rate, whatever it is decoded at.
    const int rate = sound->samplerate();
    const int tagRate = (sound->format() & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS ? 48'000 : rate;
    const std::optional<qint64> start = frameAt(tags["LOOPSTART"], tagRate, rate);
    const qint64 length = frameAt(tags["LOOPLENGTH"], tagRate, rate).value_or(0);
    const qint64 end = length > 0 ? start.value_or(0) + length : frameAt(tags["LOOPEND"], tagRate, rate).value_or(0);
    return start || end > 0 ? std::optional(Loop{start.value_or(0), end}) : std::nullopt;
}

SF_INSTRUMENT instrumentOf(SoundFile& sound)
{
    SF_INSTRUMENT instrument{};
    sound->command(SFC_GET_INSTRUMENT, &instrument, sizeof instrument);
    return instrument;
}

std::optional<Loop> samplerLoopOf(const QByteArray& file, SoundFile& sound)
{
    if (const SF_INSTRUMENT sampler = instrumentOf(sound);
        sampler.loop_count > 0 && sampler.loops[0].mode != SF_LOOP_NONE)
        return Loop{sampler.loops[0].start, sampler.loops[0].end};

    // `flac --keep-foreign-metadata` keeps a WAV file's chunks. A loop's last frame follows its first, and is played.
    constexpr int applicationBlock = 2;
    constexpr qsizetype firstFrameAt = 56;
    const QByteArrayView smpl = file.startsWith("fLaC") ? flacBlockOf(file, applicationBlock, "riffsmpl") : "";
    if (smpl.size() < firstFrameAt + 8)
        return std::nullopt;
    return Loop{qFromLittleEndian<quint32>(smpl.data() + firstFrameAt),
                qint64{qFromLittleEndian<quint32>(smpl.data() + firstFrameAt + 4)} + 1};
}

} // namespace

std::optional<Loop> statedLoopOf(const QByteArray& file, SoundFile& sound)
{
    std::optional<Loop> loop = taggedLoopOf(file, sound);
    if (!loop)
        loop = samplerLoopOf(file, sound);
    if (loop)
        loop->end = loop->end > loop->start ? std::min(loop->end, sound.frames()) : sound.frames();
    return loop;
}

bool hasElaborateLoops(SoundFile& sound)
{
    const SF_INSTRUMENT sampler = instrumentOf(sound);
    const auto isUsed = [&](int loop) { return loop < sampler.loop_count && sampler.loops[loop].mode != SF_LOOP_NONE; };
    return isUsed(1) || (isUsed(0) && (sampler.loops[0].mode != SF_LOOP_FORWARD || sampler.loops[0].count > 0));
}

void tagLoop(SoundFile& file, Loop loop)
{
    // libsndfile writes only the tags that it knows, so ours go inside one of those.
    file->setString(SF_STR_COMMENT,
                    qPrintable(QString("LOOPSTART=%1 LOOPLENGTH=%2").arg(loop.start).arg(loop.end - loop.start)));
}

} // namespace tsumiki
