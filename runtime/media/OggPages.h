#pragma once

#include <QByteArrayList>

#include <functional>
#include <vector>

namespace tsumiki {

struct OggPage {
    /// With its header.
    QByteArrayView bytes;
    QByteArrayView body;
    quint32 stream = 0;
    bool endsStream = false;
    /// Otherwise it is one of the headers', or ends no packet.
    bool hasSound = false;
};

/// The whole pages of an Ogg file's sound, without those of any picture beside it. None for any other file.
std::vector<OggPage> soundPagesOf(const QByteArray& ogg);

/// The tags of Vorbis, Opus and FLAC.
struct VorbisComments {
    /// Of what follows any signature. It takes what there is of a list that is cut short.
    explicit VorbisComments(QByteArrayView bytes = {});

    QByteArray encoder;
    /// Each as `NAME=value`.
    QByteArrayList comments;
};

/// Those of an Ogg file's first sound.
QByteArrayList oggCommentsOf(const QByteArray& ogg);
/// The sound of an Ogg file, with zeros in place of the comments that `keeps` refuses.
QByteArray withOggComments(const QByteArray& ogg, const std::function<bool(const QByteArray& comment)>& keeps);

} // namespace tsumiki
