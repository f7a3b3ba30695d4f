#pragma once

#include "editor/edits/Region.h"

class QWidget;

namespace tsumiki {

struct CopiedRegion {
    Region region;
    /// Whether it was copied from the project that is open.
    bool isOwn = false;
};

/// `numbers` is what a spreadsheet gets.
void copyToClipboard(const Document& document, Region region, const QString& numbers = {});
bool clipboardHasRegion();
/// One that another window of the studio has copied is read off the UI thread. Nothing if the user cancels that.
std::optional<Result<CopiedRegion>> regionOnClipboard(const Document& document, QWidget* parent);

} // namespace tsumiki
