#pragma once

#include <QByteArrayList>

namespace tsumiki {

/// All of `bytes`, unless they begin with one.
QByteArrayView afterId3Tag(QByteArrayView bytes);
/// Whether it begins with an ID3 tag, or with a frame of MPEG's layer III.
bool startsAsMp3(QByteArrayView bytes);

/// The custom texts of the ID3 tag that `bytes` begin with, each as `NAME=value`. Its comments are named `COMMENT`.
QByteArrayList id3TextsOf(QByteArrayView bytes);

/// The frames of an MP3 file, without its tags or anything else that lies around or between them.
QByteArray framesOfMp3(const QByteArray& mp3);

/// The same sound behind a header that says how long it is, and how much silence the encoder added at each end.
/// Without one, decoders guess the length from the first frame. A file that has a true one stays as it is. One of which
/// much is neither sound nor tags is damaged, and gives nothing.
QByteArray withLengthHeader(const QByteArray& mp3);

} // namespace tsumiki
