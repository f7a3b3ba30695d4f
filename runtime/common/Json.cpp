#include "common/Json.h"

namespace tsumiki {

QByteArray toBytes(const Json& value)
{
    return QByteArray::fromStdString(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

QByteArray withWholeCharacters(QByteArray json)
{
    constexpr qsizetype length = 6; // of \uXXXX
    const auto unitAt = [&](qsizetype at) {
        const QByteArray escape = json.mid(at, length);
        return QChar(escape.size() == length && escape.startsWith("\\u") ? escape.mid(2).toUShort(nullptr, 16) : 0);
    };
    for (qsizetype at = 0; (at = json.indexOf('\\', at)) >= 0; at += 2) {
        if (unitAt(at).isHighSurrogate() && unitAt(at + length).isLowSurrogate())
            at += length;
        else if (unitAt(at).isSurrogate())
            json.replace(at, length, "\\ufffd");
    }
    return json;
}

} // namespace tsumiki
