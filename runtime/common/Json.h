#pragma once

#include <QByteArray>
#include <QString>

#include <nlohmann/json.hpp>

/// Lets a QString go into JSON and come out of it.
template<> struct nlohmann::adl_serializer<QString> {
    static void to_json(ordered_json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const ordered_json& json, QString& text)
    {
        text = QString::fromStdString(json.get_ref<const std::string&>());
    }
};

namespace tsumiki {

/// Keeps the order of keys, which QJsonObject does not.
using Json = nlohmann::ordered_json;

inline bool operator==(const Json& value, const QString& text)
{
    return value == Json(text);
}

/// Compact UTF-8.
QByteArray toBytes(const Json& value);
/// JavaScript writes half of an emoji as an escape that the parser refuses. This puts U+FFFD in its place.
QByteArray withWholeCharacters(QByteArray json);

} // namespace tsumiki
