#pragma once

#include "project/model/Project.h"
#include "web/Packs.h"
#include "web/PageFonts.h"

namespace tsumiki {

/// It is told the share of some work that is done, on any thread, and stops that by returning false.
using GoesOn = std::function<bool(double done)>;

/// For work that is the stretch from `begin` to `end` of the whole.
GoesOn stretchOf(const GoesOn& whole, double begin, double end);

/// A game and its runtime, in the forms in which a page takes them.
struct PageContent {
    std::vector<StoredPart> parts = {};
    /// The part that says what the others are, as `Catalog` in catalog.ts.
    int catalog = 0;
    PartUses uses = PartUses();
};

bool hasRigidKind(const Project& project);

/// Nothing where it has been stopped.
std::optional<PageContent> contentOf(const Project& project, const std::vector<PageFont>& fonts, const GoesOn& goesOn);

} // namespace tsumiki
