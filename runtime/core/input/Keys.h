#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tsumiki::core {

/// A key or mouse button: its place in `keys()`.
using Key = int;
inline constexpr int kMaxKeys = 128;

struct KeyInfo {
    std::string_view name; ///< As in `KeyboardEvent.code`, or `Mouse0` to `Mouse2`.
    int linuxCode;         ///< The kernel's number for that position, or 0 for a mouse button.
};

/// Every key a game can read. The hash covers held keys by number, so new ones go at the end.
std::span<const KeyInfo> keys();

/// The key called `name`, in any letter case.
std::optional<Key> keyNamed(std::string_view name);

/// Keys that mean the same.
struct KeySet {
    KeySet(std::initializer_list<std::string_view> names)
    {
        for (const std::string_view name : names)
            keys.push_back(keyNamed(name).value_or(0));
    }

    std::vector<Key> keys;
};

} // namespace tsumiki::core
