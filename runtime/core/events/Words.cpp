#include "core/events/Words.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// Stands where the length of the English would, in front of translations that are written with their codes.
constexpr int kHasCodes = -1;

} // namespace

Name Words::in(std::u16string_view language) const
{
    for (const Translation& each : m_translations) {
        if (each.language == language)
            return each.text;
    }
    return {};
}

Name Words::leading() const
{
    Name english = in(u"en");
    return english.empty() && !isEmpty() ? m_translations.front().text : english;
}

void Words::set(const Name& language, Name text)
{
    std::erase_if(m_translations, [&](const Translation& each) { return each.language == language; });
    if (!text.empty())
        m_translations.push_back({language, std::move(text)});
}

void Words::writeTo(Writer& writer) const
{
    if (std::all_of(m_translations.begin(), m_translations.end(), hasOwnPlace))
        writer.write(in(u"en"), in(u"ja"));
    else
        writer.write(kHasCodes, m_translations);
}

void Words::readFrom(Reader& reader)
{
    int first = 0;
    Reader(reader).read(first);
    if (first == kHasCodes)
        return reader.read(first, m_translations);
    m_translations.clear();
    for (const char16_t* language : {u"en", u"ja"}) {
        Name text;
        reader.read(text);
        set(language, std::move(text));
    }
}

} // namespace tsumiki::core
