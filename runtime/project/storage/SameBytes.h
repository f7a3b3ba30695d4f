#pragma once

#include "project/storage/Files.h"

#include <algorithm>

namespace tsumiki {

/// As `==`, which would read them all even where the two share them.
inline bool isSameBytes(const QByteArray& a, const QByteArray& b)
{
    return a.size() == b.size() && (a.constData() == b.constData() || a == b);
}

inline bool areSameFiles(const FileSet& a, const FileSet& b)
{
    return std::ranges::equal(a, b, [](const auto& one, const auto& other) {
        return one.first == other.first && isSameBytes(one.second, other.second);
    });
}

} // namespace tsumiki
