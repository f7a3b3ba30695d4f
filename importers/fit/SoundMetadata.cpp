#include "importers/check/FileKind.h"
#include "importers/fit/Metadata.h"
#include "importers/fit/Riff.h"
#include "media/Mp3.h"
#include "media/OggPages.h"
#include "media/SoundFile.h"

namespace tsumiki {
namespace {

QByteArray wavWithoutMetadata(const QByteArray& wav, const QByteArray& credit)
{
    static const QByteArrayList sound{"fmt ", "fact", "data", "smpl", "cue "};
    std::vector<riff::Chunk> kept = riff::chunksOf(wav);
    std::erase_if(kept, [](const riff::Chunk& chunk) { return !sound.contains(chunk.type); });
    if (!credit.isEmpty())
        kept.push_back({"LIST", "INFO" + riff::Chunk{"ICOP", credit + '\0'}.bytes()});
    return riff::fileOf("WAVE", kept);
}

/// An ID3 2.4 tag with nothing but a copyright.
QByteArray id3TagOf(const QByteArray& credit)
{
    const auto sizeOf = [](const QByteArray& bytes) {
        QByteArray sevenBitsEach;
        for (const int shift : {21, 14, 7, 0})
            sevenBitsEach += static_cast<char>((bytes.size() >> shift) & 0x7f);
        return sevenBitsEach;
    };
    const QByteArray utf8Text = '\3' + credit;
    const QByteArray frame = "TCOP" + sizeOf(utf8Text) + QByteArray(2, '\0') + utf8Text;
    return QByteArray("ID3\4\0\0", 6) + sizeOf(frame) + frame;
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
    const QByteArray credit = SoundFile(sound).credit().toUtf8();
    if (kind.is("wav"))
        return wavWithoutMetadata(sound, credit);
    return (credit.isEmpty() ? QByteArray() : id3TagOf(credit)) + framesOfMp3(sound);
}

} // namespace tsumiki
