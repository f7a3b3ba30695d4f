#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// A font that is cut down to what a game needs, as `Font` in parts.ts.
struct PageFont {
    QString family;
    QString weight;
    QByteArray file;
    /// For the page's licences. It may be empty.
    QString notice = {};
};

/// The author's font, and ours if that leaves any Japanese undrawn. A game with neither a font nor any Japanese has
/// none. `playerTexts` are those of our own screens, in Japanese.
std::vector<PageFont> fontsForPage(const Project& project, const QString& playerTexts);

} // namespace tsumiki
