#pragma once

#include "core/base/Archive.h"

namespace tsumiki::core {

/// A text that players read, in all of its languages, since the player's choice of one never changes a match.
class Words {
public:
    struct Translation {
        /// A code, such as `fr`.
        Name language = {};
        Name text = {};
    };

    Words() = default;
    /// One that is alone serves everyone, so its language does not matter. It is kept as English.
    explicit Words(Name text) { set(u"en", std::move(text)); }

    /// None is empty.
    const std::vector<Translation>& translations() const { return m_translations; }
    bool isEmpty() const { return m_translations.empty(); }
    /// Empty where there is none.
    Name in(std::u16string_view language) const;
    /// The one that the rules go by: the English, or else the first.
    Name leading() const;
    /// An empty text is left out.
    void set(const Name& language, Name text);

    /// Hashes and saved games know English and Japanese by their places, and any other language by its code.
    static bool hasOwnPlace(const Translation& each) { return each.language == u"en" || each.language == u"ja"; }
    void writeTo(Writer& writer) const;
    void readFrom(Reader& reader);

private:
    std::vector<Translation> m_translations;
};

} // namespace tsumiki::core
