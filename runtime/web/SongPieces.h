#pragma once

#include <QByteArray>

#include <vector>

namespace tsumiki {

/// Music as a page streams it. A browser's own player leaves a gap at each repeat, and its decoder takes only whole
/// files, so the song is cut into short Ogg files that the page decodes and joins one by one.
struct SongPieces {
    /// Each piece runs on into the next for this long, and the page fades across that.
    static constexpr double kOverlapSeconds = 0.04;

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
};

} // namespace tsumiki
