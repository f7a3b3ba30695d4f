#pragma once

#include "common/Json.h"

namespace tsumiki {

enum class Language { English, Japanese };

/// The one that Tsumiki's own texts are in.
Language currentLanguage();

/// A text that players read, in one language or in both. One that is alone serves everyone.
struct Wording {
    Wording(QString english = {}, QString japanese = {}) : en(std::move(english)), ja(std::move(japanese)) {}

    /// From a string, or from an object with `en` and `ja`.
    static Wording fromJson(const Json& json);
    /// A string, unless there are two.
    Json toJson() const;

    QString in(Language language) const
    {
        return ja.isEmpty() || (language == Language::English && !en.isEmpty()) ? en : ja;
    }
    /// With a text that is alone under the language that it seems to be in.
    Wording sortedByScript() const;
    QString shown() const { return in(currentLanguage()); }

    QString en;
    QString ja;
};

} // namespace tsumiki
