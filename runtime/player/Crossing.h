#pragma once

#include <string_view>
#include <tuple>

namespace tsumiki::player {

/// What a type that crosses to QML or to the page is called, and its members, with commas between them. `Wire.h` makes
/// its JSON from that, and `page/Declare.cpp` its TypeScript.
struct Naming {
    std::string_view type;
    std::string_view members;
};

} // namespace tsumiki::player

/// An enum that crosses as the names of its values.
#define TSUMIKI_ENUM(Type, ...)                                                                                        \
    enum class Type { __VA_ARGS__ };                                                                                   \
    constexpr Naming namingOf(Type)                                                                                    \
    {                                                                                                                  \
        return {#Type, #__VA_ARGS__};                                                                                  \
    }

/// Inside a struct: the members that cross.
#define TSUMIKI_FIELDS(Type, ...)                                                                                      \
    static constexpr Naming kNaming{#Type, #__VA_ARGS__};                                                              \
    auto fields()                                                                                                      \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto fields() const                                                                                                \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }
