#pragma once

#include "common/Json.h"

#include <QStringList>

namespace tsumiki {

/// What a sound or a model says of who made it, and of how it may be used.
struct Terms {
    /// Of an asset. Other types, and damaged files, state none.
    static Terms of(const QString& name, const QByteArray& bytes);

    QString credit = {};
    QString licence = {};
    /// Whether the file may not be passed on to others, as a game that holds it does.
    bool forbidsSharing = false;
};

/// Those of a glTF asset's `extras` that state its terms. An author is kept only where a licence may ask for that.
Json termsAmong(const Json& extras);

} // namespace tsumiki
