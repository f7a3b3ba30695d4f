#pragma once

// All that the launcher knows of a game is in the resources that the export adds to it.

namespace tsumiki::launcher {

/// Numbers in the string table, which Windows reads in the player's language.
enum StringId {
    kTitle = 1,
    kNoBrowser,
    /// The path and Windows' own reason follow these two.
    kNotUnpacked,
    kNotStarted,
    /// The game's own folder, inside `kGamesFolder`.
    kFolder,
    /// The one that it had before it had an id. It may be empty.
    kFormerFolder,
    /// From here on, each string names a file, and the raw data with the same number is its content. The first is the
    /// page. The name of any other changes with its content.
    kFirstFile = 16,
};

/// Inside `%LOCALAPPDATA%`.
inline constexpr char16_t kGamesFolder[] = u"Tsumiki Games";

} // namespace tsumiki::launcher
