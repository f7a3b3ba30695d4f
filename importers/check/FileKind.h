#pragma once

#include "importers/check/Inspection.h"

#include <QStringList>

namespace tsumiki {

struct FileKind {
    AssetType type = AssetType::Unknown;
    /// The endings that its name may have, the usual one first.
    QStringList endings;

    bool is(const QString& ending) const { return endings.contains(ending); }
};

/// Which of the admitted formats `bytes` begin as.
FileKind kindOfContent(QByteArrayView bytes);

} // namespace tsumiki
