#pragma once

#include <QByteArray>

#include <vector>

/// A page holds only WAV and MP3, which every browser decodes. Safari has Ogg only from 18.4.
namespace tsumiki {

/// The rate itself if MP3 has it, and otherwise one that it has.
int mp3RateFor(int rate);
/// `samples` are interleaved, in one channel or two.
QByteArray encodeMp3(std::vector<float> samples, int channels, int rate);

/// A sound effect as a page holds it. It keeps its name, since a browser goes by the content.
QByteArray soundForPage(const QByteArray& file);

} // namespace tsumiki
