#include "media/Mp3.h"

#include <QtEndian>

#include <mpg123.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

namespace tsumiki {
namespace {

using Mp3Decoder = std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)>;
using Mp3Frames = std::vector<QByteArrayView>;

constexpr qsizetype kFrameHeaderBytes = 4;
/// In samples: by how much LAME, which has made nearly every MP3 file, and any decoder delay the sound.
constexpr int kEncoderDelay = 576;
constexpr int kDecoderDelay = 529;
/// The most silence that is decoded after the sound's end: an encoder adds as much again, and then fills the frame.
constexpr int kLongestPadding = 2 * kEncoderDelay + 1152 - kDecoderDelay;

Mp3Decoder decoderOf(QByteArrayView bytes, bool readsTags = false)
{
    Mp3Decoder decoder(mpg123_new(nullptr, nullptr), mpg123_delete);
    mpg123_param(decoder.get(), MPG123_ADD_FLAGS,
                 MPG123_QUIET | MPG123_IGNORE_INFOFRAME | MPG123_FORCE_FLOAT | MPG123_MONO_MIX
                     | (readsTags ? 0 : MPG123_SKIP_ID3V2),
                 0);
    mpg123_param(decoder.get(), MPG123_RESYNC_LIMIT, -1, 0);
    mpg123_open_feed(decoder.get());
    mpg123_feed(decoder.get(), reinterpret_cast<const uchar*>(bytes.data()), bytes.size());
    return decoder;
}

Mp3Frames mp3FramesIn(const QByteArray& mp3)
{
    const Mp3Decoder decoder = decoderOf(mp3);
    Mp3Frames frames;
    for (int status = 0;
         (status = mpg123_framebyframe_next(decoder.get())) == MPG123_OK || status == MPG123_NEW_FORMAT;) {
        std::size_t bodyBytes = 0;
        mpg123_framedata(decoder.get(), nullptr, nullptr, &bodyBytes);
        const qsizetype start = mpg123_framepos(decoder.get());
        const qsizetype size = kFrameHeaderBytes + static_cast<qsizetype>(bodyBytes);
        if (start >= 0 && start + size <= mp3.size())
            frames.push_back(QByteArrayView(mp3).sliced(start, size));
    }
    return frames;
}

QByteArray joinedFrames(std::span<const QByteArrayView> frames)
{
    QByteArray bytes;
    for (const QByteArrayView frame : frames)
        bytes.append(frame);
    return bytes;
}

bool isMpeg1(QByteArrayView frame)
{
    return (frame[1] & 0x18) == 0x18;
}

/// Where a frame that holds a Xing header, and no sound, has it.
qsizetype xingOffsetIn(QByteArrayView frame)
{
    const bool isMono = (frame[3] & 0xc0) == 0xc0;
    return kFrameHeaderBytes + (isMpeg1(frame) ? (isMono ? 17 : 32) : (isMono ? 9 : 17));
}

/// Empty where the frame has none.
QByteArray xingHeaderIn(QByteArrayView frame)
{
    const QByteArray header = frame.toByteArray().mid(xingOffsetIn(frame), 12);
    return header.size() == 12 && (header.startsWith("Xing") || header.startsWith("Info")) ? header : QByteArray();
}

bool holdsNoSound(QByteArrayView frame)
{
    constexpr qsizetype vbriOffset = kFrameHeaderBytes + 32;
    return !xingHeaderIn(frame).isEmpty() || frame.toByteArray().mid(vbriOffset, 4) == "VBRI";
}

/// Files that were joined end to end have more frames than the first one's header says. One that has fewer was cut
/// short, which is for the checks to find.
bool headerCoversAll(const Mp3Frames& frames)
{
    const QByteArray header = xingHeaderIn(frames.front());
    const bool hasCount = !header.isEmpty() && (header[7] & 1) != 0;
    return hasCount && qFromBigEndian<quint32>(header.constData() + 8) >= frames.size() - 1;
}

/// The bytes after the first frame that are neither in a frame nor in a tag.
qsizetype strayBytesIn(const QByteArray& mp3, const Mp3Frames& frames)
{
    qsizetype stray = 0;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const QByteArrayView gap(frames[index].end(),
                                 index + 1 < frames.size() ? frames[index + 1].begin() : mp3.constEnd());
        const bool isTag = gap.startsWith("ID3") || gap.startsWith("TAG") || gap.contains("APETAGEX")
            || gap.startsWith("LYRICSBEGIN");
        const bool isCutFrame = gap.startsWith('\xff') && gap.size() < 2 * frames[index].size();
        stray += isTag || isCutFrame ? 0 : gap.size();
    }
    return stray;
}

/// How many samples at the end are the encoder's silence. Only the header says so exactly, so this goes by their level.
int paddingAtEndOf(const Mp3Frames& frames)
{
    // A frame's data may begin several frames before it.
    const std::size_t count = std::min<std::size_t>(frames.size(), 32);
    const Mp3Decoder decoder = decoderOf(joinedFrames(std::span(frames).last(count)));
    std::vector<float> samples;
    uchar* decoded = nullptr;
    std::size_t bytes = 0;
    for (int status = 0; (status = mpg123_decode_frame(decoder.get(), nullptr, &decoded, &bytes)) == MPG123_OK
         || status == MPG123_NEW_FORMAT;) {
        const std::span more(reinterpret_cast<const float*>(decoded), status == MPG123_OK ? bytes / sizeof(float) : 0);
        samples.insert(samples.end(), more.begin(), more.end());
    }
    const std::span tail = std::span(samples).last(std::min<std::size_t>(samples.size(), 2 * kLongestPadding));
    float peak = 0;
    for (const float sample : tail)
        peak = std::max(peak, std::abs(sample));
    constexpr float quietShare = 0.04F;
    const auto lastHeard = std::find_if(tail.rbegin(), tail.rend(),
                                        [peak](float sample) { return std::abs(sample) >= quietShare * peak; });
    return std::min(static_cast<int>(lastHeard - tail.rbegin()), kLongestPadding);
}

QByteArray bigEndianWord(qsizetype value)
{
    const quint32_be word(static_cast<quint32>(value));
    return {reinterpret_cast<const char*>(&word), sizeof word};
}

/// A frame with a Xing header, and LAME's addition to that.
QByteArray headerFrameFor(const Mp3Frames& frames, qsizetype soundBytes)
{
    // Like the first, but with no checksum, and at 128 kbit/s in MPEG 1 or 80 in the others, so that it has room.
    QByteArray frame = frames.front().first(kFrameHeaderBytes).toByteArray();
    frame[1] = static_cast<char>(frame[1] | 0x01);
    frame[2] = static_cast<char>((frame[2] & 0x0c) | 0x90);
    const int rateDivisor = isMpeg1(frame) ? 1 : (frame[1] & 0x10) != 0 ? 2 : 4;
    const int rate = std::array{44'100, 48'000, 32'000, 32'000}[(frame[2] & 0x0c) >> 2] / rateDivisor;
    const qsizetype size = (isMpeg1(frame) ? 144 * 128'000 : 72 * 80'000) / rate;

    constexpr int hasFrameAndByteCounts = 3;
    const int padding = paddingAtEndOf(frames) + kDecoderDelay;
    frame = frame.leftJustified(xingOffsetIn(frame), '\0') + "Xing" + bigEndianWord(hasFrameAndByteCounts)
        + bigEndianWord(std::ssize(frames)) + bigEndianWord(size + soundBytes)
        + QByteArray("LAME3.100").leftJustified(20, '\0') + bigEndianWord((kEncoderDelay << 12) | padding);
    return frame.leftJustified(size, '\0');
}

} // namespace

QByteArrayView afterId3Tag(QByteArrayView bytes)
{
    constexpr qsizetype headerBytes = 10;
    if (!bytes.startsWith("ID3") || bytes.size() < headerBytes)
        return bytes;
    qsizetype size = 0;
    for (const char sevenBits : bytes.sliced(6, 4))
        size = size << 7 | (sevenBits & 0x7f);
    return bytes.sliced(std::min(headerBytes + size, bytes.size()));
}

bool startsAsMp3(QByteArrayView bytes)
{
    // Some programs put such a tag before a FLAC file too.
    if (bytes.startsWith("ID3"))
        return !afterId3Tag(bytes).startsWith("fLaC");
    return bytes.size() >= 2 && bytes[0] == '\xff' && (bytes[1] & 0xe6) == 0xe2;
}

QByteArrayList id3TextsOf(QByteArrayView bytes)
{
    if (!bytes.startsWith("ID3"))
        return {};
    const Mp3Decoder decoder = decoderOf(bytes, true);
    mpg123_framebyframe_next(decoder.get());
    mpg123_id3v2* tag = nullptr;
    if (mpg123_id3(decoder.get(), nullptr, &tag) != MPG123_OK || !tag)
        return {};
    const auto bytesOf = [](const mpg123_string& text) { return text.fill > 0 ? QByteArray(text.p) : QByteArray(); };
    QByteArrayList texts;
    for (const mpg123_text& text : std::span(tag->extra, tag->extras))
        texts << bytesOf(text.description) + '=' + bytesOf(text.text);
    for (const mpg123_text& text : std::span(tag->comment_list, tag->comments))
        texts << "COMMENT=" + bytesOf(text.text);
    return texts;
}

QByteArray framesOfMp3(const QByteArray& mp3)
{
    return joinedFrames(mp3FramesIn(mp3));
}

QByteArray withLengthHeader(const QByteArray& mp3)
{
    Mp3Frames frames = mp3FramesIn(mp3);
    if (frames.empty() || !startsAsMp3(frames.front()) || headerCoversAll(frames))
        return mp3;
    const QByteArray leadingTags = mp3.first(frames.front().data() - mp3.constData());
    const qsizetype stray = strayBytesIn(mp3, frames);
    std::erase_if(frames, holdsNoSound);
    const QByteArray sound = joinedFrames(frames);
    if (frames.empty() || stray > sound.size() / 20)
        return {};
    return leadingTags + headerFrameFor(frames, sound.size()) + sound;
}

} // namespace tsumiki
