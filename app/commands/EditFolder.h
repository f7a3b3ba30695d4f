#pragma once

#include "editor/document/Document.h"

namespace tsumiki {

/// Opens the project in `folder`, has `edit` change it, and saves that. If another program saves in between, it starts
/// over from what that one left, so `edit` may be called again and must print nothing.
Result<> editFolder(const QString& folder, const std::function<Result<>(Document&)>& edit);

} // namespace tsumiki
