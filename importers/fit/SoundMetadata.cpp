#include "importers/check/FileKind.h"
#include "importers/fit/Metadata.h"
#include "importers/fit/Riff.h"
#include "media/LoopPoints.h"
#include "media/Mp3.h"
#include "media/OggPages.h"

namespace tsumiki {
namespace {

/// An ID3 2.4 tag with nothing but these. Empty where there is neither.
QByteArray id3TagOf(const QByteArray& copyright, const std::optional<Loop>& loop)
{
    const auto sizeOf = [](const QByteArray& bytes) {
        QByteArray sevenBitsEach;
        for (const int shift : {21, 14, 7, 0})
            sevenBitsEach += static_cast<char>((bytes.size() >> shift) & 0x7f);
        return sevenBitsEach;
    };
    QByteArray frames;
    const auto add = [&](const char* type, const QByteArray& text) {
        const QByteArray utf8Text = '\3' + text;
        frames += type + sizeOf(utf8Text) + QByteArray(2, '\0') + utf8Text;
    };
    if (!copyright.isEmpty())
        add("TCOP", copyright);
    if (loop) {
        add("TXXX", QByteArray("LOOPSTART") + '\0' + QByteArray::number(loop->start));
        add("TXXX", QByteArray("LOOPLENGTH") + '\0' + QByteArray::number(loop->end - loop->start));
    }
    return frames.isEmpty() ? QByteArray() : QByteArray("ID3\4\0\0", 6) + sizeOf(frames) + frames;
}

QByteArray wavWithoutMetadata(const QByteArray& wav, const QByteArray& credit, const std::optional<Loop>& loop)
{
    static const QByteArrayList sound{"fmt ", "fact", "data", "smpl", "cue "};
    std::vector<riff::Chunk> kept = riff::chunksOf(wav);
    const bool hadId3 = std::ranges::any_of(kept, [](const riff::Chunk& it) { return it.type.toLower() == "id3 "; });
    std::erase_if(kept, [](const riff::Chunk& chunk) { return !sound.contains(chunk.type); });
    if (!credit.isEmpty())
        kept.push_back({"LIST", "INFO" + riff::Chunk{"ICOP", credit + '\0'}.bytes()});
    if (hadId3 && loop)
        kept.push_back({"id3 ", id3TagOf({}, loop)});
    return riff::fileOf("WAVE", kept);
}

QByteArray oggWithoutMetadata(const QByteArray& ogg)
{
    const auto nameOf = [](const QByteArray& comment) { return comment.left(comment.indexOf('=')).toUpper(); };
    QByteArrayList kept{"ENCODER", "COPYRIGHT", "LICENSE"};
    if (std::ranges::count(oggCommentsOf(ogg), QByteArray("LICENSE"), nameOf) > 0)
        kept << "TITLE"
             << "ARTIST";
    return withOggComments(ogg, [&](const QByteArray& comment) {
        return kept.contains(nameOf(comment)) || nameOf(comment).startsWith("LOOP")
            || comment.startsWith("COMMENT=LOOP");
    });
}

} // namespace

QByteArray soundWithoutMetadata(const QByteArray& sound)
{
    const FileKind kind = kindOfContent(sound);
    if (kind.is("ogg"))
        return oggWithoutMetadata(sound);
    SoundFile opened(sound);
    const QByteArray credit = opened.credit().toUtf8();
    const std::optional<Loop> loop = opened.isOpen() ? statedLoopOf(sound, opened) : std::nullopt;
    return kind.is("wav") ? wavWithoutMetadata(sound, credit, loop) : id3TagOf(credit, loop) + framesOfMp3(sound);
}

} // namespace tsumiki
