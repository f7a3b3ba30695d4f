#pragma once

#include <QString>

#include <optional>

namespace tsumiki {

/// The best of what was measured. A peer that is missing is named, and left out.
struct PeerFigures {
    /// For `launch`, to the first frame by the peer's own clock. Otherwise a frame.
    std::optional<double> godotMilliseconds;
    std::optional<double> fastestMilliseconds;
    std::optional<double> godotMegabytes;
};

/// Runs `launch`, `hills` or `boxes` in both of Godot's back ends and in three.js, and prints each figure.
PeerFigures measurePeers(const QString& scene);

} // namespace tsumiki
