#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tsumiki::player {

/// A place where a game's text tells of a key.
struct KeyMention {
    std::size_t at = 0;
    std::size_t length = 0;
    /// A key's code, the name of a `KeyAction`, or one of `move`, `arrows`, `look` and `pause`.
    std::string control = {};
    /// It is written as in `{key("talk")}`, so it cannot be shown as it is.
    bool isPlaceholder = false;
};

/// The placeholders of `text`, and the keys that it names in plain English or Japanese, in order. A word counts only
/// where it surely is a key: "press E" and "E キー" do, and "vitamin E" does not. In help, so does "E: talk".
std::vector<KeyMention> keyMentionsIn(std::string_view text, bool isHelp);

} // namespace tsumiki::player
