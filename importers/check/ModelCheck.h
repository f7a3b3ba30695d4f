#pragma once

#include "importers/check/Inspection.h"

namespace tsumiki {

/// What a model's JSON says that it holds.
struct ModelCounts {
    /// Throws `std::exception` for malformed JSON.
    explicit ModelCounts(const Json& json);

    qint64 primitives = 0;
    qint64 triangles = 0;
    qint64 elements = 0;
    qint64 animationKeys = 0;
    /// The parts of `elements` and of the file that animations and images take.
    qint64 animationElements = 0;
    qint64 animationBytes = 0;
    qint64 imageBytes = 0;
};

void inspectModel(const QByteArray& bytes, Inspection& inspection);

} // namespace tsumiki
