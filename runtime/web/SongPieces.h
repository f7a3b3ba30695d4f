#pragma once

#include <QByteArray>

#include <vector>

namespace tsumiki {

/// Music as a page streams it. A browser's own player leaves a gap at each repeat, and its decoder takes only whole
/// files, so the song is cut into short MP3 files that the page decodes and joins one by one.
struct SongPieces {
    struct Piece {
        QByteArray file;
        /// Without the overlap.
        double seconds = 0;
    };

    /// It has no piece where `file` is no sound.
    explicit SongPieces(const QByteArray& file);

    std::vector<Piece> pieces;
    /// The one that follows the last.
    std::size_t loopsFrom = 0;
    /// In seconds: how long each piece runs on into the next. The page fades from one to the other at the end of that,
    /// by when the next has begun even in a browser that puts an MP3 file's delay before it.
    double overlap = 0;
};

} // namespace tsumiki
