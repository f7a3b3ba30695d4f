#pragma once

#include "common/Json.h"
#include "common/Result.h"

#include <functional>

/// Small validators that compose into the shape of a file. A failure names the value by its path, as in `meta.seats`.
namespace tsumiki::schema {

using Check = std::function<Result<>(const Json& value, const QString& path)>;

struct Member {
    const char* key;
    Check check;
    bool required = false;
};

inline constexpr bool kRequired = true;

/// A value that `accepts` passes. `expected` finishes the sentence "it must be…".
Check satisfying(std::function<bool(const Json&)> accepts, const QString& expected);

Check anything();
Check flag();
Check text();
Check languageCode();
/// A text, or one for each language.
Check wording();
Check colour();
Check integer(qint64 min, qint64 max);
Check number(qint64 min, qint64 max);
Check oneOf(const QStringList& choices);
Check orNull(Check check);
Check list(Check item);
/// An object whose keys are the user's own names.
Check dictionary(Check item);
/// Members that are not listed are kept and not judged.
Check object(std::vector<Member> members);
/// Members that are not listed are refused.
Check closedObject(std::vector<Member> members);

/// A version from 1 to `newest`. A later one is refused as coming from a newer Tsumiki.
Check formatVersion(int newest);

} // namespace tsumiki::schema
