#pragma once

#include <QCoreApplication>
#include <QString>

#include <type_traits>

// This makes every `Result` nodiscard, also those that `map` and `and_then` give. It has to come before the definition.
namespace tl {
template<class T, class E> class [[nodiscard]] expected;
} // namespace tl

#include <tl/expected.hpp>

/// Gives `tr()` to code outside any QObject. It stands outside the namespace, which lupdate can lose track of.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

namespace tsumiki {

/// A value, or a translated message for the user that says what is wrong and what to do.
template<typename Value = void> using Result = tl::expected<Value, QString>;

/// `pattern` with %1, %2… replaced in one pass, so that a "%1" in a user's text stays as typed.
template<typename... Parts> QString fill(const QString& pattern, const Parts&... parts)
{
    if constexpr (sizeof...(Parts) == 0) {
        return pattern;
    } else {
        const auto toText = []<typename Part>(const Part& part) {
            if constexpr (std::is_arithmetic_v<Part>)
                return QString::number(part);
            else
                return QString(part);
        };
        return pattern.arg(toText(parts)...);
    }
}

template<typename... Parts> [[nodiscard]] tl::unexpected<QString> failure(const QString& pattern, const Parts&... parts)
{
    return tl::unexpected(fill(pattern, parts...));
}

/// For `map_error`: says which file a message is about.
inline auto inFile(const QString& name)
{
    return [name](const QString& message) { return fill("%1: %2", name, message); };
}

/// A piece of the user's text, short enough to quote in a message.
inline QString excerpt(const QString& text)
{
    constexpr qsizetype longest = 40;
    return text.size() > longest ? text.left(longest) + QChar(0x2026) : text;
}

} // namespace tsumiki
