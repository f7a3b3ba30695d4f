#pragma once

#include <functional>
#include <string>
#include <vector>

/// Every text of this layer is UTF-8.
namespace tsumiki::player {

/// Gives texts in the user's language. The build lists those of the calls through one that is named `tr` or `m_tr`.
class Translator {
public:
    using Lookup = std::function<std::string(const std::string& english)>;

    explicit Translator(Lookup lookup) : m_lookup(std::move(lookup)) {}

    /// With %1, %2… replaced in one pass, so that a "%1" in a user's text stays as typed.
    std::string operator()(const char* english, const std::vector<std::string>& parts = {}) const;

private:
    Lookup m_lookup;
};

/// The first `count` characters.
std::string shortened(std::string_view text, std::size_t count);
/// As the core keeps a text.
std::u16string utf16Of(std::string_view text);

} // namespace tsumiki::player
