#pragma once

#include <tuple>
#include <type_traits>
#include <utility>

// A plain struct's members are the one list of its fields. Copying goes by them, and through `fieldsOf` so do writing,
// reading, hashing and saved games, so a new member cannot be left out. A class with private members, or a struct with
// one that is not to be kept, has a `fieldsOf` of its own as a friend.

namespace tsumiki::core {
namespace detail {

inline constexpr std::size_t kMostFields = 28;

template<std::size_t> struct AnyValue {
    /// The qualifiers let a constructor that takes anything, such as `std::optional`'s, win over this.
    template<typename Value> operator Value() const&&;
};

/// The most values that `Record` can be initialised from.
template<typename Record, std::size_t... Places> constexpr std::size_t fieldCount(std::index_sequence<Places...>)
{
    if constexpr (requires { Record{AnyValue<Places>()...}; })
        return sizeof...(Places);
    else
        return fieldCount<Record>(std::make_index_sequence<sizeof...(Places) - 1>());
}

} // namespace detail

#define TSUMIKI_TIE(number, ...)                                                                                       \
    if constexpr (count == (number)) {                                                                                 \
        auto& [__VA_ARGS__] = record;                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

/// References to the members, in order.
template<typename Record>
requires std::is_aggregate_v<Record>
auto fieldsOf([[maybe_unused]] Record& record)
{
    constexpr std::size_t count = detail::fieldCount<Record>(std::make_index_sequence<detail::kMostFields>());
    if constexpr (std::is_empty_v<Record>)
        return std::tuple();
    TSUMIKI_TIE(1, a)
    TSUMIKI_TIE(2, a, b)
    TSUMIKI_TIE(3, a, b, c)
    TSUMIKI_TIE(4, a, b, c, d)
    TSUMIKI_TIE(5, a, b, c, d, e)
    TSUMIKI_TIE(6, a, b, c, d, e, f)
    TSUMIKI_TIE(7, a, b, c, d, e, f, g)
    TSUMIKI_TIE(8, a, b, c, d, e, f, g, h)
    TSUMIKI_TIE(9, a, b, c, d, e, f, g, h, i)
    TSUMIKI_TIE(10, a, b, c, d, e, f, g, h, i, j)
    TSUMIKI_TIE(11, a, b, c, d, e, f, g, h, i, j, k)
    TSUMIKI_TIE(12, a, b, c, d, e, f, g, h, i, j, k, l)
    TSUMIKI_TIE(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    TSUMIKI_TIE(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    TSUMIKI_TIE(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    TSUMIKI_TIE(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    TSUMIKI_TIE(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    TSUMIKI_TIE(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    TSUMIKI_TIE(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    TSUMIKI_TIE(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    TSUMIKI_TIE(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    TSUMIKI_TIE(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    TSUMIKI_TIE(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    TSUMIKI_TIE(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    TSUMIKI_TIE(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
    TSUMIKI_TIE(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    TSUMIKI_TIE(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa)
    TSUMIKI_TIE(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab)
}

#undef TSUMIKI_TIE

} // namespace tsumiki::core
